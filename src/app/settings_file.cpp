#include "app/settings_file.hpp"

#include <algorithm>
#include <sstream>

#include "app/settings_keys.hpp"
#include "formats/limits.hpp"
#include "formats/toml.hpp"

namespace roomfall::app {
namespace {

using formats::Value;

constexpr int most_lines_salvaged = 1000;

play::Place settings_place() { return {play::Area::Settings, "settings.toml"}; }
play::Place rules_place() { return {play::Area::Settings, "last-rules.toml"}; }

// The rules' pictures may be anywhere, so their paths are stored from the root.
std::filesystem::path root_folder() { return "/"; }

Value& slot_of(Value::Table& table, const std::string& key) {
    const auto found =
        std::find_if(table.begin(), table.end(), [&](const formats::Entry& entry) { return entry.key == key; });
    return found != table.end() ? found->value : table.emplace_back(formats::Entry{key, {}}).value;
}

Value::Table& section_of(Value::Table& root, const std::string& name) {
    Value& value = slot_of(root, name);
    if (value.get<Value::Table>() == nullptr) value = Value::Table{};
    return std::get<Value::Table>(value.data);
}

// Each line of a damaged file that still makes sense by itself.
Value::Table salvage(const std::string& bytes) {
    Value::Table root;
    std::istringstream lines(formats::decode_text(bytes).value_or(bytes));
    std::string heading;
    std::string line;
    for (int count = 0; count < most_lines_salvaged && std::getline(lines, line); ++count) {
        const bool is_heading = formats::trimmed(line).starts_with('[');
        const auto parsed = formats::parse_toml({"", line});
        const auto* entries = parsed ? parsed->get<Value::Table>() : nullptr;
        const bool sound = entries != nullptr && entries->size() == 1;
        if (is_heading) {
            heading = sound ? entries->front().key : "";
        } else if (sound && !heading.empty()) {
            slot_of(section_of(root, heading), entries->front().key) = entries->front().value;
        }
    }
    return root;
}

bool same_value(const SettingsEntry& a, const SettingsEntry& b) {
    return formats::to_toml({{a.key, a.value}}) == formats::to_toml({{b.key, b.value}});
}

std::string text_of(Value::Table root) {
    Value& version = slot_of(root, "version");
    if (version.get<std::int64_t>() == nullptr) version = settings_version;
    return formats::to_toml(root);
}

}  // namespace

bool SettingsFile::set_aside(const play::Place& file, const formats::Error& error) {
    const auto aside = storage_.set_aside(file);
    notices_.add(error.message + ". The file is kept as " +
                 formats::printable(storage_.real_path(aside.value_or(file)).string()) + ".");
    return aside.has_value();
}

bool SettingsFile::write(const play::Place& file, const std::string& text) {
    const auto written = storage_.write(file, text);
    if (!written) notices_.add("The settings could not be saved. " + written.error().message);
    return written.has_value();
}

SettingsFile::Contents SettingsFile::read() {
    const play::Place file = settings_place();
    const auto bytes = storage_.read(file, formats::max_toml_bytes);
    if (!bytes) {
        notices_.add("The settings cannot be read, so changes to them are not saved. " + bytes.error().message);
        return {.replaceable = false};
    }
    if (!*bytes) return {};
    auto parsed = formats::parse_toml({storage_.real_path(file).string(), **bytes});
    if (parsed) return {std::get<Value::Table>(std::move(parsed->data))};
    Contents good{salvage(**bytes), set_aside(file, parsed.error())};
    if (good.replaceable) write(file, text_of(good.root));
    return good;
}

ui::Settings SettingsFile::load() {
    for (const std::string& complaint : read_settings(read().root, stored_)) {
        notices_.add(formats::printable(storage_.real_path(settings_place()).string()) + ": " + complaint +
                     ". Its default is used.");
    }
    stored_.last_name = formats::tidy_line(stored_.last_name, formats::max_player_name);
    return stored_;
}

void SettingsFile::save(const ui::Settings& settings) {
    if (settings == stored_) return;
    Contents file = read();
    if (!file.replaceable) return;
    const std::vector<SettingsEntry> before = settings_entries(stored_);
    const std::vector<SettingsEntry> after = settings_entries(settings);
    for (std::size_t i = 0; i < after.size(); ++i) {
        Value& value = slot_of(section_of(file.root, after[i].section), after[i].key);
        if (value.get<std::monostate>() != nullptr || !same_value(before[i], after[i])) value = after[i].value;
    }
    if (write(settings_place(), text_of(std::move(file.root)))) stored_ = settings;
}

formats::RulesFile SettingsFile::load_rules() {
    const play::Place file = rules_place();
    const auto bytes = storage_.read(file, formats::max_toml_bytes);
    if (bytes && !*bytes) return formats::default_preset();
    auto rules = bytes.and_then([&](const std::optional<std::string>& text) {
        return formats::read_rules_file({storage_.real_path(file).string(), *text, root_folder()});
    });
    if (!rules) {
        if (rules.error().later_version) notices_.add(rules.error().message);
        rules_unreadable_ = rules.error().later_version || !set_aside(file, rules.error());
        return formats::default_preset();
    }
    // The file holds no name, but a preset is known by its title.
    rules->name = rules->look.title;
    for (const std::string_view name : formats::preset_names) {
        if (formats::find_preset(name)->look.title == rules->look.title) rules->name = name;
    }
    return *rules;
}

void SettingsFile::save_rules(const formats::RulesFile& rules) {
    if (!rules_unreadable_) write(rules_place(), formats::write_rules_file(rules, root_folder()));
}

}  // namespace roomfall::app
