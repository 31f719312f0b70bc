#include "cli/subcommand.hpp"
#include "formats/json.hpp"
#include "formats/script.hpp"
#include "formats/state.hpp"

namespace roomfall::cli {
namespace {

Exit run_simulate(const Arguments& arguments) {
    const formats::Result<formats::Script> script = open_script(arguments.text("SCRIPT"));
    if (!script) return bad_input(script.error());
    print(formats::to_json_lines(formats::state_table(run_script(*script))));
    return Exit::Done;
}

}  // namespace

Subcommand simulate_command() {
    return {"simulate",
            "Run a script and print the state as JSON",
            {script_argument(), {"--json", "", "Changes nothing: the state is always JSON"}},
            run_simulate};
}

}  // namespace roomfall::cli
