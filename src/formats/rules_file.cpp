#include "formats/rules_file.hpp"

#include <mutex>

#include "formats/built_in.hpp"
#include "formats/code.hpp"
#include "formats/limits.hpp"
#include "formats/position.hpp"
#include "formats/rule_keys.hpp"
#include "formats/toml.hpp"

namespace roomfall::formats {
namespace {

enum class Base : std::uint8_t { Preset, Nothing };

Opening read_opening(const Field& table, const Rules& rules) {
    Setup setup{rules};
    read_position(table, setup);
    Opening opening{std::move(setup.cubes), std::move(setup.queue)};
    if (const Field seed = table["seed"]) seed.read(opening.seed.emplace());
    return opening;
}

Result<RulesFile> read_on(Base base, const Source& source) {
    const Result<Value> root = parse_toml(source);
    if (!root) return fail(root.error());
    Reading reading(source, *root);
    const Field table = reading.root();
    table.check_version();
    if (table["piece"]) table.refuse("is a piece file: name it in a rules file's \"pieces\" key to play with it");
    RulesFile file = base == Base::Preset ? read_preset_name(table["base"]) : RulesFile{};
    file.name = name_from_label(source);
    file.look.title = file.name;
    file.look.blurb.clear();
    read_rule_keys(table, {"base", "look", "version", "cubes", "queue", "seed", "medals", "demo"}, file.rules);
    read_look(table["look"], file.rules.size, file.look);
    if (!table.failed()) file.opening = read_opening(table, file.rules);
    file.marks = read_marks(table["medals"], file.rules);
    table["demo"].for_each(max_demo_commands, [&](const Field& item) {
        file.demo.push_back(static_cast<Command>(item.choice("command", command_names).value_or(0)));
    });
    return reading.result(std::move(file));
}

const RulesFile& preset_at(std::size_t place) {
    static std::array<RulesFile, preset_names.size()> presets;
    static std::array<std::once_flag, preset_names.size()> loaded;
    std::call_once(loaded[place], [&] {
        const Source source = built_in_source("presets", preset_names[place]);
        presets[place] = read_on(place == 0 ? Base::Nothing : Base::Preset, source).value();
    });
    return presets[place];
}

}  // namespace

const RulesFile* find_preset(std::string_view name) {
    const std::optional<std::size_t> place = find_name(name, preset_names);
    return place ? &preset_at(*place) : nullptr;
}

const RulesFile& default_preset() { return preset_at(0); }

const RulesFile& read_preset_name(const Field& field) {
    return preset_at(field.choice("preset", preset_names).value_or(0));
}

Result<RulesFile> read_rules_file(const Source& source) { return read_on(Base::Preset, source); }

Result<RulesFile> load_rules(const std::string& name_or_path) {
    if (const RulesFile* preset = find_preset(name_or_path)) return *preset;
    return source_instead_of("preset", preset_names, name_or_path)
        .and_then(unpacker(CodeKind::Rules))
        .and_then(read_rules_file);
}

std::string write_rules_file(const RulesFile& file, const std::filesystem::path& folder) {
    Value::Table table = rules_table(file.rules, BuiltInPieces::ByName);
    table.insert(table.begin(), {{"version", format_version}, {"look", look_value(file.look, folder)}});
    if (file.opening.seed) table.push_back({"seed", *file.opening.seed});
    write_position(file.setup(0), table);
    Value::List demo;
    for (const Command command : file.demo) demo.emplace_back(roomfall::name_of(command));
    if (!demo.empty()) table.push_back({"demo", std::move(demo)});
    if (file.marks) table.push_back({"medals", marks_value(*file.marks)});
    return to_toml(table);
}

}  // namespace roomfall::formats
