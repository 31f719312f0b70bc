#include <fmt/format.h>

#include <algorithm>

#include "bot/perft.hpp"
#include "cli/subcommand.hpp"
#include "formats/script.hpp"

namespace roomfall::cli {
namespace {

// Hours of counting.
constexpr std::uint64_t most_sequences = 1'000'000'000'000;

Exit run_perft(const Arguments& arguments) {
    const formats::Result<formats::Script> script = open_script(arguments.text("SCRIPT"));
    if (!script) return bad_input(script.error());
    const Game game = run_script(*script);
    const std::int64_t used = game.tally().placed + (game.held() ? 1 : 0);
    const auto pieces = static_cast<int>(std::max<std::int64_t>(0, std::ssize(script->setup.queue) - used));
    const int countable = bot::countable_pieces(game, pieces, most_sequences);
    if (countable < pieces) {
        const std::string cause =
            fmt::format("queue: {} pieces have too many sequences to count; the most is {} here", pieces, countable);
        return bad_input(formats::fail(arguments.text("SCRIPT"), cause).value());
    }
    print(fmt::format("{}\n", bot::perft(game, pieces)));
    return Exit::Done;
}

}  // namespace

Subcommand perft_command() {
    return {"perft", "Count the sequences of resting places that a script's queue has", {script_argument()}, run_perft};
}

}  // namespace roomfall::cli
