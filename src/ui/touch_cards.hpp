#pragma once

#include <optional>
#include <string>

#include "ui/theme.hpp"

// What a finger needs of the cards, and a mouse does not. Each is for use between frames.
namespace roomfall::ui {

// Moves the contents of the list or card at `at` down by `pixels`. False if nothing there scrolls.
bool scroll_at(vec2 at, float pixels);

bool tooltip_shown();

// The text of the field that is being edited, if the pointer is over it.
std::optional<std::string> field_under_pointer();

}  // namespace roomfall::ui
