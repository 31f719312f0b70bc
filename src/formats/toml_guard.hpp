#pragma once

#include <optional>
#include <string>

namespace roomfall::formats {

constexpr bool is_bare_key_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
}

// Returns what toml++ 3.3 must not be shown, as "line 3: cause". It recurses for each part of a dotted key, takes
// quadratic time over many tables, and assumes things of a table's name and of stray non-ASCII characters.
// Turns the no-break spaces that come with text pasted from a page into plain ones, outside strings.
std::optional<std::string> guard_toml(std::string& text);

}  // namespace roomfall::formats
