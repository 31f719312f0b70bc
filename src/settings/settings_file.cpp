#include "settings/settings_file.hpp"

#include <algorithm>
#include <sstream>

#include "formats/limits.hpp"
#include "formats/toml.hpp"
#include "play/storage/end_mark.hpp"
#include "play/storage/toml_edit.hpp"
#include "settings/settings_keys.hpp"

namespace roomfall::settings {
namespace {

using formats::Value;

constexpr int most_lines_salvaged = 1000;

play::Place settings_place() { return {play::Area::Settings, "settings.toml"}; }
play::Place rules_place() { return {play::Area::Settings, "last-rules.toml"}; }

// The rules' pictures may be anywhere, so their paths are stored from the root. On Windows it is this drive's.
std::filesystem::path root_folder(const play::Storage& storage) { return storage.real_path(rules_place()).root_path(); }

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
Value::Table salvage(std::string_view bytes) {
    Value::Table root;
    std::istringstream lines(formats::decode_text(bytes).value_or(std::string(bytes)));
    std::string heading;
    std::string line;
    for (int count = 0; count < most_lines_salvaged && std::getline(lines, line); ++count) {
        const auto parsed = formats::parse_toml({"", line});
        const auto* entries = parsed ? parsed->get<Value::Table>() : nullptr;
        const bool sound = entries != nullptr && entries->size() == 1;
        const std::string_view words = formats::trimmed(line);
        if (words.starts_with('[') || (!parsed && line.find('=') == std::string::npos && words.ends_with(']'))) {
            heading = sound ? entries->front().key : "";
        } else if (sound && !heading.empty()) {
            // After a heading that is past recognition, its keys seem to belong to the section before.
            Value& value = slot_of(section_of(root, heading), entries->front().key);
            if (value.get<std::monostate>() != nullptr) value = entries->front().value;
        }
    }
    return root;
}

const std::vector<SettingsEntry>& default_entries() {
    static const std::vector<SettingsEntry> entries = settings_entries({});
    return entries;
}

std::vector<std::string> dotted_keys() {
    std::vector<std::string> keys;
    for (const SettingsEntry& entry : default_entries()) keys.push_back(entry.section + '.' + entry.key);
    return keys;
}

// A section's name that holds something else, which writing its keys would destroy.
const formats::Entry* misused_section(const Value::Table& root) {
    for (const SettingsEntry& known : default_entries()) {
        for (const formats::Entry& entry : root) {
            if (entry.key == known.section && entry.value.get<Value::Table>() == nullptr) return &entry;
        }
    }
    return nullptr;
}

// What the file holds that has no effect here.
std::optional<std::string> first_unused(const Value& root) {
    const Value* version = root.find("version");
    if (version != nullptr && version->get<std::int64_t>() != nullptr &&
        *version->get<std::int64_t>() > settings_version) {
        return "is from a later Roomfall. What this one does not know is kept.";
    }
    const std::vector<std::string> keys = dotted_keys();
    const std::vector<std::string_view> known(keys.begin(), keys.end());
    const auto unknown = [&](const std::string& key) {
        return formats::unknown_name("key", key, known) + " It is kept, and has no effect.";
    };
    for (const auto& [name, value] : *root.get<Value::Table>()) {
        const auto* section = value.get<Value::Table>();
        if (section == nullptr && name != "version") return unknown(name);
        for (std::size_t i = 0; section != nullptr && i < section->size(); ++i) {
            const std::string key = name + '.' + (*section)[i].key;
            if (std::find(keys.begin(), keys.end(), key) == keys.end()) return unknown(key);
        }
    }
    return std::nullopt;
}

bool same_value(const SettingsEntry& a, const SettingsEntry& b) {
    return formats::to_toml({{a.key, a.value}}) == formats::to_toml({{b.key, b.value}});
}

std::string text_of(Value::Table root, const std::string& comments) {
    Value& version = slot_of(root, "version");
    if (version.get<std::int64_t>() == nullptr) version = settings_version;
    return play::with_end_mark(comments + formats::to_toml(root));
}

}  // namespace

std::string SettingsFile::shown(const play::Place& file) const {
    return formats::printable(storage_.real_path(file).string());
}

bool SettingsFile::tell_kept(const play::Place& file, const formats::Error& error,
                             const formats::Result<play::Place>& aside) {
    notices_.add(error.message + ". The file is kept as " + shown(aside.value_or(file)) + ".");
    return aside.has_value();
}

bool SettingsFile::write(const play::Place& file, const std::string& text) {
    // What a player or a later version has added can come out past the limits.
    const auto written =
        formats::parse_toml({shown(file), text}).and_then([&](const Value&) { return storage_.write(file, text); });
    if (!written) notices_.add("The settings could not be saved. " + written.error().message);
    return written.has_value();
}

std::optional<SettingsFile::Contents> SettingsFile::read() {
    const play::Place file = settings_place();
    const auto bytes = storage_.read(file, formats::max_toml_bytes);
    if (!bytes) {
        notices_.add("The settings cannot be read, so changes to them are not saved. " + bytes.error().message);
        return std::nullopt;
    }
    if (!*bytes) return Contents{};
    const std::string& text = **bytes;
    if (play::cut_short(text)) {
        const std::string whole_lines = text.substr(0, text.rfind('\n') + 1);
        return Contents{salvage(whole_lines), text, formats::fail(shown(file), "is empty or cut short").value()};
    }
    auto parsed = formats::parse_toml({shown(file), text});
    if (!parsed) return Contents{salvage(text), text, parsed.error()};
    Contents contents{std::get<Value::Table>(std::move(parsed->data)), text};
    while (const formats::Entry* entry = misused_section(contents.root)) {
        contents.damage = formats::fail(shown(file), entry->key + " must be a table of keys").value();
        section_of(contents.root, entry->key);
    }
    return contents;
}

std::unique_ptr<play::Claim> SettingsFile::turn_at(const play::Place& file, Patience patience) {
    return patience == Patience::Wait ? storage_.take_turn(file) : storage_.claim(file);
}

bool SettingsFile::update(const Settings& settings) {
    const play::Place file = settings_place();
    std::optional<Contents> contents = read();
    if (!contents) return false;
    if (contents->damage && !tell_kept(file, *contents->damage, storage_.copy_aside(file, contents->bytes)))
        return false;

    // A file that is new or damaged, or has a layout that cannot be edited, is written whole.
    const std::string text = formats::decode_text(contents->bytes).value_or("");
    std::optional<std::string> edited = contents->damage || text.empty() ? std::nullopt : std::optional(text);
    const std::vector<SettingsEntry> before = settings_entries(stored_);
    const std::vector<SettingsEntry> after = settings_entries(settings);
    for (std::size_t i = 0; i < after.size(); ++i) {
        const bool changed = !same_value(before[i], after[i]);
        Value& value = slot_of(section_of(contents->root, after[i].section), after[i].key);
        if (changed || value.get<std::monostate>() != nullptr) value = after[i].value;
        if (changed && edited) edited = play::with_entry(*edited, after[i]);
    }
    if (edited) return write(file, *edited);
    const std::string comments = contents->damage ? "" : play::comments_of(text);
    return write(file, text_of(std::move(contents->root), comments));
}

Settings SettingsFile::load() {
    Contents contents = read().value_or(Contents{});
    const bool damaged = contents.damage.has_value();
    const Value root = std::move(contents.root);
    stored_ = {};
    const std::string place = shown(settings_place()) + ": ";
    for (const std::string& complaint : read_settings(root, stored_)) {
        notices_.add(place + complaint + ". Its default is used.");
    }
    if (const auto unused = first_unused(root)) notices_.add(place + *unused);
    stored_.last_name = formats::tidy_line(stored_.last_name, formats::max_player_name);
    if (damaged) {
        const auto turn = storage_.take_turn(settings_place());
        update(stored_);
    }
    return stored_;
}

bool SettingsFile::save(const Settings& settings, Patience patience) {
    if (unsaved_rules_ && !save_rules(formats::RulesFile(*unsaved_rules_), patience)) return false;
    if (settings == stored_) return true;
    const auto turn = turn_at(settings_place(), patience);
    if (!turn && patience == Patience::TryLater) return false;
    if (update(settings)) stored_ = settings;
    return true;
}

formats::Result<formats::RulesFile> SettingsFile::read_rules() const {
    const play::Place file = rules_place();
    const auto bytes = storage_.read(file, formats::max_toml_bytes);
    if (!bytes) return formats::fail(bytes.error());
    if (!*bytes) return formats::main_preset();
    if (play::cut_short(**bytes)) return formats::fail(shown(file), "is empty or cut short");
    return formats::read_rules_file({shown(file), **bytes, root_folder(storage_)});
}

bool SettingsFile::clear_rules_away(const formats::Error& error) {
    const play::Place file = rules_place();
    return tell_kept(file, error, error.later_version ? formats::fail(error) : storage_.set_aside(file));
}

formats::RulesFile SettingsFile::load_rules() {
    formats::Result<formats::RulesFile> rules = read_rules();
    if (!rules) {
        const auto turn = storage_.take_turn(rules_place());
        rules = read_rules();  // Another copy may have seen to it.
        if (!rules) {
            clear_rules_away(rules.error());
            return formats::main_preset();
        }
    }
    // The file holds no name, but a preset is known by its title.
    rules->name = rules->look.title;
    for (const std::string_view name : formats::preset_names) {
        if (formats::find_preset(name)->look.title == rules->look.title) rules->name = name;
    }
    return *rules;
}

bool SettingsFile::save_rules(const formats::RulesFile& rules, Patience patience) {
    const auto turn = turn_at(rules_place(), patience);
    unsaved_rules_.reset();
    if (!turn && patience == Patience::TryLater) {
        unsaved_rules_ = rules;
        return false;
    }
    if (const auto there = read_rules(); !there && !clear_rules_away(there.error())) return true;
    const bool written =
        write(rules_place(), play::with_end_mark(formats::write_rules_file(rules, root_folder(storage_))));
    if (!written) unsaved_rules_ = rules;
    return true;
}

}  // namespace roomfall::settings
