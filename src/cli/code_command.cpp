#include "cli/subcommand.hpp"
#include "formats/code.hpp"
#include "formats/limits.hpp"
#include "formats/sharing.hpp"
#include "online/address.hpp"
#include "play/library/dropped_file.hpp"
#include "play/library/shareable.hpp"
#include "play/round/challenge.hpp"

namespace roomfall::cli {
namespace {

formats::Result<play::Shareable> open_shareable(const std::string& argument) {
    using Opened = formats::Result<play::Shareable>;
    if (const formats::RulesFile* preset = formats::find_preset(argument)) return *preset;
    const formats::Result<formats::Source> source = formats::argument_source(argument, formats::max_json_bytes);
    formats::Result<play::DroppedFile> file = source.and_then(play::open_text);
    if (!file) return formats::fail(file.error());
    for (const std::string& remark : remarks_on(*source)) tell(remark);
    return std::visit(
        [&]<typename Kind>(Kind& thing) -> Opened {
            if constexpr (std::is_constructible_v<play::Shareable, Kind>) {
                return std::move(thing);
            } else {
                return formats::fail(source->label, "a piece file has no code. Make one of a rules file that names it");
            }
        },
        *file);
}

formats::Result<std::string> line_for(const Arguments& arguments, const play::Shareable& thing) {
    if (arguments.has("--fumen")) {
        const auto* const script = std::get_if<formats::Script>(&thing);
        return script != nullptr ? fumen_of(*script) : formats::fail({"only a script can be a fumen"});
    }
    if (!arguments.has("--challenge")) return play::code_for(thing);
    const auto* const record = std::get_if<formats::Record>(&thing);
    const std::optional<formats::Script> challenge = record != nullptr ? play::challenge_of(*record) : std::nullopt;
    return challenge
               ? code_of(*challenge)
               : formats::fail({"only the record of a ranked game for one, with a win or a score, can be a challenge"});
}

Exit run_code(const Arguments& arguments) {
    for (const char* other : {"--challenge", "--link"}) {
        if (arguments.has("--fumen") && arguments.has(other))
            return bad_input(formats::fail(other, "cannot go with --fumen").value());
    }
    const auto page = online::read_invitation(arguments.has("--link") ? arguments.text("--link") : "");
    if (arguments.has("--link") && !page) return bad_input(formats::fail("--link", page.error().message).value());
    const formats::Result<play::Shareable> thing = open_shareable(arguments.text("FILE"));
    if (!thing) return bad_input(thing.error());
    const formats::Result<std::string> line = line_for(arguments, *thing);
    if (!line) return bad_input(formats::fail(arguments.text("FILE"), line.error().message).value());
    print((page ? formats::link_to(page->server.text(), *line) : *line) + '\n');
    return Exit::Done;
}

}  // namespace

Subcommand code_command() {
    return {"code",
            "Print the code of a rules file, a script, a puzzle, a world or a record",
            {{"FILE", "", "The file, a preset's name, or - for standard input", Need::Required},
             {"--link", "URL", "Print a link that opens it in the web page at this address"},
             {"--challenge", "", "Of a record, only its pieces and the result to beat"},
             {"--fumen", "", "Of a script in a flat room, print its position as a fumen"}},
            run_code};
}

}  // namespace roomfall::cli
