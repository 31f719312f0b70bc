#pragma once

#include <optional>
#include <string>

#include "input/button.hpp"

// Between our buttons and the places that KeyboardEvent.code names.
namespace roomfall::web {

std::optional<input::Button> button_of(const std::string& code);
// Empty unless the key prints something.
std::string printing_code_of(input::Button button);

}  // namespace roomfall::web
