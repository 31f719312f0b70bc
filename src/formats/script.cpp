#include "formats/script.hpp"

#include <fmt/format.h>

#include <charconv>

#include "formats/code.hpp"
#include "formats/json.hpp"
#include "formats/limits.hpp"
#include "formats/position.hpp"
#include "formats/record.hpp"
#include "formats/rule_keys.hpp"
#include "formats/rules_file.hpp"

namespace roomfall::formats {
namespace {

constexpr std::string_view tick_word = "tick";

Wait read_wait(const Field& item, std::string_view count) {
    Wait wait;
    const auto [end, error] = std::from_chars(count.data(), count.data() + count.size(), wait.ticks);
    if (error == std::errc{} && end == count.data() + count.size() && wait.ticks >= 0 && wait.ticks <= max_ticks) {
        return wait;
    }
    item.refuse(fmt::format("{}: tick needs a whole number from 0 to {}", in_quotes(item.text()), max_ticks));
    return {};
}

ScriptStep read_step(const Field& item) {
    const std::string text = lower_case(trimmed(item.text()));
    if (const auto place = find_name(text, command_names)) return static_cast<Command>(*place);
    if (text == "settle") return Settle{};
    const std::size_t space = std::min(text.find_first_of(" \t"), text.size());
    if (text.substr(0, space) == tick_word) return read_wait(item, trimmed(std::string_view(text).substr(space)));
    std::vector<std::string_view> known(command_names.begin(), command_names.end());
    known.insert(known.end(), {"settle", "tick N"});
    item.refuse(unknown_name("command", item.text(), known));
    return Settle{};
}

std::vector<ScriptStep> read_commands(const Field& list) {
    std::vector<ScriptStep> steps;
    Tick waited = 0;
    list.for_each(max_values, [&](const Field& item) {
        if (const auto* wait = std::get_if<Wait>(&steps.emplace_back(read_step(item)))) waited += wait->ticks;
        if (waited > max_ticks) item.refuse(fmt::format("a script may let {} ticks pass at most", max_ticks));
    });
    return steps;
}

std::string text_of(const ScriptStep& step) {
    return std::visit(Overloaded{[](Command command) { return std::string(roomfall::name_of(command)); },
                                 [](Wait wait) { return fmt::format("{} {}", tick_word, wait.ticks); },
                                 [](Settle) { return std::string("settle"); }},
                      step);
}

Value::Table differences(Value::Table table, const Value& usual) {
    std::erase_if(table, [&](const Entry& entry) {
        const Value* same = usual.find(entry.key);
        return same != nullptr && to_json(*same) == to_json(entry.value);
    });
    return table;
}

}  // namespace

std::string write_script(const Script& script) {
    const RulesFile* named = find_preset(script.preset);
    const RulesFile& preset = named != nullptr ? *named : default_preset();
    Value::Table rules = differences(rules_table(script.setup.rules, BuiltInPieces::ByName),
                                     rules_table(preset.rules, BuiltInPieces::ByName));
    const Value own_look = look_value(without_paths(script.look));
    Value::Table look = differences(*own_look.get<Value::Table>(), look_value(preset.look));
    if (!look.empty()) rules.push_back({"look", std::move(look)});

    Value::Table table{
        {"version", format_version}, {"preset", preset.name}, {"rules", std::move(rules)}, {"seed", script.setup.seed}};
    write_position(script.setup, table);
    Value::List commands;
    for (const ScriptStep& step : script.steps) commands.emplace_back(text_of(step));
    if (!commands.empty()) table.push_back({"commands", std::move(commands)});
    if (script.challenge) table.push_back({"challenge", challenge_value(*script.challenge)});
    return to_json_lines(std::move(table));
}

Result<Script> read_script(const Source& source) {
    const Result<Value> root = parse_json(source);
    if (!root) return fail(root.error());
    Reading reading(source, *root);
    const Field table = reading.root();
    if (is_record(*root)) table.refuse("is a record, not a script: use \"roomfall replay\"");
    table.check_version();
    table.allow_keys(name_table("preset", "rules", "seed", "cubes", "queue", "commands", "challenge", "version"));

    const Field preset_name = table["preset"];
    const RulesFile& preset = read_preset_name(preset_name);
    Script script{preset.name, {preset.rules}, preset.look};
    read_rule_keys(table["rules"], {"look"}, script.setup.rules);
    read_look(table["rules"]["look"], script.setup.rules.size, script.look);
    table["seed"].read(script.setup.seed);
    read_position(table, script.setup);
    script.steps = read_commands(table["commands"]);
    script.challenge = read_challenge(table["challenge"]);
    if (script.challenge && !script.steps.empty()) table["commands"].refuse("a challenge has none");
    return reading.result(std::move(script));
}

Result<Script> load_script(const std::string& argument) {
    return argument_source(argument, max_json_bytes).and_then(unpacker(CodeKind::Script)).and_then(read_script);
}

Game run_script(const Script& script) {
    Game game(script.setup);
    play_steps(script.steps, game);
    return game;
}

}  // namespace roomfall::formats
