#pragma once

#include <string>
#include <string_view>

#include "cli/subcommand.hpp"

namespace roomfall::manual {

// `outline` is the page's prose, with {synopsis}, {options} and the like where the generated parts go.
std::string man_page(std::string_view outline);

std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

inline bool is_option(const cli::Parameter& parameter) { return parameter.name.starts_with('-'); }
// What is typed for it, as in "RULES". Empty for a flag.
inline const std::string& value_of(const cli::Parameter& parameter) {
    return is_option(parameter) ? parameter.value : parameter.name;
}

// Puts a backslash before each of the `special` characters.
inline std::string escaped(std::string_view text, std::string_view special) {
    std::string result;
    for (const char character : text) {
        if (special.find(character) != std::string_view::npos) result += '\\';
        result += character;
    }
    return result;
}

}  // namespace roomfall::manual
