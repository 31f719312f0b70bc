#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace roomfall::formats {

constexpr bool is_bare_key_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
}

// What toml++ 3.3 must not be shown, as "line 3: cause". It recurses once for each part of a dotted key, takes
// quadratic time over many tables, and assumes things of a table's name and of stray non-ASCII characters.
std::optional<std::string> find_toml_hazard(std::string_view text);

}  // namespace roomfall::formats
