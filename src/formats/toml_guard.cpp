#include "formats/toml_guard.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/limits.hpp"
#include "formats/text.hpp"

namespace roomfall::formats {
namespace {

// Of the string that `text` starts with, quotes included.
std::size_t string_length(std::string_view text) {
    const char quote = text.front();
    const bool long_form = text.starts_with(std::string(3, quote));
    const std::string closing(long_form ? 3 : 1, quote);
    for (std::size_t at = closing.size(); at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"') {
            ++at;
        } else if (text.substr(at).starts_with(closing)) {
            // A long string may end in quotes of its own.
            return long_form ? std::min(text.find_first_not_of(quote, at), text.size()) : at + 1;
        }
    }
    return text.size();
}

bool starts_table_name(std::string_view after_bracket) {
    if (after_bracket.starts_with('[')) after_bracket.remove_prefix(1);
    const std::size_t first = after_bracket.find_first_not_of(" \t");
    if (first == std::string_view::npos) return false;
    return is_bare_key_character(after_bracket[first]) || after_bracket[first] == '"' || after_bracket[first] == '\'';
}

// Follows the text outside strings and comments.
class Structure {
public:
    // The hazard in the first character of `rest`, if there is one.
    std::optional<std::string> see(std::string_view rest) {
        const char c = rest.front();
        if (static_cast<unsigned char>(c) >= 0x80) {
            return fmt::format("not valid TOML: {} may stand only inside plain quotes",
                               in_quotes(first_characters(rest, 1)));
        }
        if (c == '[' && brackets_ == 0 && !in_value_) {
            if (!starts_table_name(rest.substr(1))) return "not valid TOML: a table's name must follow [";
            ++tables_;
        }
        if (c == '[' || c == '{') ++brackets_;
        if (c == ']' || c == '}') --brackets_;
        if (c == '.') ++dots_;
        // Dots before these belong to a key; any others are decimal points.
        if (c == '=' || (c == ']' && !in_value_)) tables_ += dots_;
        if (c == '=') in_value_ = true;
        if (c == '\n' && brackets_ == 0) in_value_ = false;
        if (c == '=' || c == ',' || c == ']' || c == '\n') dots_ = 0;

        if (std::max(brackets_, dots_) > max_nesting)
            return fmt::format("nested too deeply: the limit is {}", max_nesting);
        if (tables_ > max_toml_tables) return fmt::format("too many tables: the limit is {}", max_toml_tables);
        return std::nullopt;
    }

private:
    int brackets_ = 0;
    int dots_ = 0;
    int tables_ = 0;
    bool in_value_ = false;
};

}  // namespace

std::optional<std::string> guard_toml(std::string& text) {
    Structure structure;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = std::string_view(text).substr(at);
        if (rest.starts_with('#')) {
            at = text.find('\n', at);
        } else if (rest.starts_with('"') || rest.starts_with('\'')) {
            at += string_length(rest);
        } else if (rest.starts_with("\u00a0")) {
            text[at] = text[at + 1] = ' ';
        } else if (const auto hazard = structure.see(rest)) {
            const std::string_view before = std::string_view(text).substr(0, at);
            return fmt::format("line {}: {}", std::count(before.begin(), before.end(), '\n') + 1, *hazard);
        } else {
            ++at;
        }
    }
    return std::nullopt;
}

}  // namespace roomfall::formats
