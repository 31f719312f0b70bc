#include "play/storage/toml_edit.hpp"

#include <sstream>

#include "formats/text.hpp"
#include "formats/toml.hpp"
#include "play/storage/end_mark.hpp"

namespace roomfall::play {
namespace {

constexpr int most_lines_of_a_value = 8;

// Of the line with that number, from 1. The text ends with a line end.
std::size_t line_start(const std::string& text, int number) {
    std::size_t at = 0;
    while (--number > 0 && at < text.size()) at = text.find('\n', at) + 1;
    return at;
}

// Where the value that starts at `start` ends, before any spaces and comment after it.
std::optional<std::size_t> value_end(const std::string& text, std::size_t start) {
    std::size_t end = start;
    for (int tries = 0; tries < 2 * most_lines_of_a_value; ++tries, ++end) {
        end = text.find_first_of("#\n", end);
        if (end == std::string::npos) break;
        if (formats::parse_toml({"", "a =" + text.substr(start, end - start)}))
            return text.find_last_not_of(" \t", end - 1) + 1;
    }
    return std::nullopt;
}

const formats::Value* value_in(const formats::Value& root, const TomlEntry& entry) {
    const formats::Value* section = entry.section.empty() ? &root : root.find(entry.section);
    return section != nullptr ? section->find(entry.key) : nullptr;
}

}  // namespace

std::optional<std::string> with_entry(const std::string& text, const TomlEntry& entry) {
    const formats::Result<formats::Value> root = formats::parse_toml({"", text});
    if (!root) return std::nullopt;
    const std::string line = formats::to_toml({{entry.key, entry.value}});
    std::string edited = text.ends_with('\n') ? text : text + '\n';
    const formats::Value* section = root->find(entry.section);
    if (const formats::Value* old = value_in(*root, entry)) {
        const std::size_t start = edited.find('=', line_start(edited, old->line)) + 1;
        const std::optional<std::size_t> end = value_end(edited, start);
        if (!end) return std::nullopt;
        edited.replace(start, *end - start, ' ' + std::string(formats::trimmed(line.substr(line.find('=') + 1))));
    } else if (entry.section.empty()) {
        edited.insert(0, line);
    } else if (section != nullptr) {
        edited.insert(line_start(edited, section->line + 1), line);
    } else {
        edited.insert(end_mark_at(edited), "\n[" + entry.section + "]\n" + line);
    }
    formats::Result<formats::Value> after = formats::parse_toml({"", edited});
    const formats::Value* now = after ? value_in(*after, entry) : nullptr;
    if (now == nullptr || formats::to_toml({{entry.key, *now}}) != line) return std::nullopt;
    return edited;
}

std::string comments_of(const std::string& text) {
    std::istringstream lines(text);
    std::string comments;
    for (std::string line; std::getline(lines, line);) {
        if (formats::trimmed(line).starts_with('#') && !is_end_mark(line)) comments += line + '\n';
    }
    return comments;
}

}  // namespace roomfall::play
