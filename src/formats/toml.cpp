#include "formats/toml.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "formats/json.hpp"
#include "formats/limits.hpp"
#include "formats/toml_guard.hpp"

namespace roomfall::formats {
namespace {

Value convert(const toml::node& node);

Value::Table convert_table(const toml::table& table) {
    Value::Table entries;
    for (const auto& [key, node] : table) entries.push_back({std::string(key.str()), convert(node)});
    std::stable_sort(entries.begin(), entries.end(), [](auto& a, auto& b) { return a.value.line < b.value.line; });
    return entries;
}

Value convert(const toml::node& node) {
    Value value = node.visit([](const auto& typed) -> Value {
        using Type = decltype(typed);
        if constexpr (toml::is_table<Type>) {
            return convert_table(typed);
        } else if constexpr (toml::is_array<Type>) {
            Value::List list;
            for (const toml::node& item : typed) list.push_back(convert(item));
            return list;
        } else if constexpr (toml::is_date<Type> || toml::is_time<Type> || toml::is_date_time<Type>) {
            std::ostringstream text;
            text << typed.get();
            return text.str();
        } else {
            return typed.get();
        }
    });
    value.line = static_cast<int>(node.source().begin.line);
    return value;
}

// The library says only what it expected. The commonest cause is a word with no quotes, as in base = cross.
std::optional<std::string> missing_quotes(const std::string& text, std::size_t number) {
    std::istringstream lines(text);
    std::string line;
    while (number-- > 0) std::getline(lines, line);
    const std::size_t equals = line.find('=');
    if (equals == std::string::npos) return std::nullopt;
    const std::string_view words =
        trimmed(std::string_view(line).substr(equals + 1, line.find('#', equals) - equals - 1));
    const std::string lower = lower_case(words);
    if (lower.empty() || lower.front() < 'a' || lower.front() > 'z' || lower.find_first_of("\"'=") != std::string::npos)
        return std::nullopt;
    if (lower == "true" || lower == "false")
        return words != lower ? std::optional("write " + lower + " in small letters") : std::nullopt;
    return fmt::format("text needs quotes, as in {} = {}", first_characters(trimmed(line.substr(0, equals)), max_title),
                       in_quotes(words));
}

std::string key_text(const std::string& key) {
    return !key.empty() && std::all_of(key.begin(), key.end(), is_bare_key_character) ? key : to_json(key);
}

std::string inline_text(const Value& value) {
    std::vector<std::string> parts;
    if (const auto* list = value.get<Value::List>()) {
        for (const Value& item : *list) parts.push_back(inline_text(item));
        return fmt::format("[{}]", fmt::join(parts, ", "));
    }
    if (const auto* table = value.get<Value::Table>()) {
        for (const Entry& entry : *table) parts.push_back(key_text(entry.key) + " = " + inline_text(entry.value));
        return fmt::format("{{{}}}", fmt::join(parts, ", "));
    }
    if (const auto* number = value.get<double>(); number != nullptr && !std::isfinite(*number)) {
        return fmt::to_string(*number);
    }
    return to_json(value);  // The rest is spelt alike.
}

bool is_table(const Value& value) { return value.get<Value::Table>() != nullptr; }

bool is_table_list(const Value& value) {
    const auto* list = value.get<Value::List>();
    return list != nullptr && !list->empty() && std::all_of(list->begin(), list->end(), is_table);
}

void write(std::string& out, const Value::Table& table, const std::string& prefix) {
    // Each heading repeats the names above it, so a long one over many tables would fill the memory.
    constexpr std::size_t longest_heading = 32;
    const auto has_heading = [&](const Entry& entry) {
        return (is_table(entry.value) || is_table_list(entry.value)) &&
               prefix.size() + entry.key.size() <= longest_heading;
    };
    for (const Entry& entry : table) {
        if (has_heading(entry) || entry.value.get<std::monostate>() != nullptr) continue;
        out += key_text(entry.key) + " = " + inline_text(entry.value) + '\n';
    }
    for (const Entry& entry : table) {
        if (!has_heading(entry)) continue;
        const std::string path = prefix + key_text(entry.key);
        if (const auto* inner = entry.value.get<Value::Table>()) {
            write(out += "\n[" + path + "]\n", *inner, path + '.');
            continue;
        }
        for (const Value& item : *entry.value.get<Value::List>()) {
            write(out += "\n[[" + path + "]]\n", *item.get<Value::Table>(), path + '.');
        }
    }
}

}  // namespace

Result<Value> parse_toml(const Source& source) {
    if (source.bytes.size() > max_toml_bytes) return fail(source.label, "is too large");
    std::optional<std::string> text = decode_text(source.bytes);
    if (!text) return fail(source.label, "is not a text file");
    if (const auto hazard = guard_toml(*text)) return fail(source.label, *hazard);
    try {
        return convert(toml::parse(*text));
    } catch (const toml::parse_error& error) {
        const toml::source_index line = error.source().begin.line;
        return fail(source.label, fmt::format("line {}: not valid TOML: {}", line,
                                              missing_quotes(*text, line).value_or(std::string(error.description()))));
    }
}

std::string to_toml(const Value::Table& table) {
    std::string text;
    write(text, table, "");
    return text;
}

}  // namespace roomfall::formats
