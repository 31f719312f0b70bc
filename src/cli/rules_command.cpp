#include <fmt/format.h>

#include "cli/subcommand.hpp"
#include "formats/json.hpp"
#include "formats/rule_keys.hpp"
#include "formats/rules_file.hpp"

namespace roomfall::cli {
namespace {

using formats::Value;

void list_presets(bool json) {
    Value::List list;
    for (const std::string_view name : formats::preset_names) {
        const formats::RulesFile& preset = *formats::find_preset(name);
        const RoomSize size = preset.rules.size;
        const std::string room = fmt::format("{}x{}x{}", size.width, size.depth, size.height);
        list.emplace_back(Value::Table{{"name", name}, {"title", preset.look.title}, {"blurb", preset.look.blurb}});
        if (!json) print(fmt::format("{:<12} {:<9} {}\n", name, room, preset.look.blurb));
    }
    if (json) print(to_json_lines(Value(std::move(list))));
}

Exit run_rules(const Arguments& arguments) {
    const bool json = arguments.has("--json");
    if (!arguments.has("RULES")) {
        list_presets(json);
        return Exit::Done;
    }
    const formats::Result<formats::RulesFile> file = open_rules(arguments.text("RULES"));
    if (!file) return bad_input(file.error());
    print(json ? formats::to_json_lines(rules_table(file->rules, formats::BuiltInPieces::ByName))
               : write_rules_file(*file, u8"."));
    return Exit::Done;
}

}  // namespace

Subcommand rules_command() {
    return {"rules",
            "List the presets, or print every key of one set of rules",
            {{"RULES", "", "A preset's name or a rules file"}, json_flag()},
            run_rules};
}

}  // namespace roomfall::cli
