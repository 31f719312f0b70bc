#pragma once

#include <span>
#include <string>

#include "ui/kit/widgets.hpp"

// The rows of a panel: a name on the left, a control on the right, and a tooltip. Each returns whether it changed.
namespace roomfall::ui {

struct Row {
    Phrase name;
    Phrase help;
};

// A group's title. With `can_reset`, returns whether its Reset button was pressed.
bool group(Gui& gui, Phrase title, bool can_reset = false);

bool switch_row(Gui& gui, Row row, bool& on);
// `shown` replaces the number, if it is given.
bool slider_row(Gui& gui, Row row, int& value, Range range, const std::string& shown = "");
// Shown as a percentage.
bool share_row(Gui& gui, Row row, float& value, float low = 0, float high = 1);
bool colour_row(Gui& gui, Row row, scene::Colour& colour);
// A `chosen` that is not among the options shows `otherwise`.
bool list_row(Gui& gui, Row row, int& chosen, std::span<const std::string> options, std::string_view otherwise = "");
Edit text_row(Gui& gui, Row row, std::string& text, std::size_t most_characters);

// The options are in the order of the enumerators.
template <typename Enum>
bool choice_row(Gui& gui, Row row, Enum& value, std::initializer_list<Phrase> options) {
    std::vector<std::string> names;
    for (const Phrase option : options) names.push_back(gui.tr(option));
    int chosen = static_cast<int>(value);
    if (!list_row(gui, row, chosen, names)) return false;
    value = static_cast<Enum>(chosen);
    return true;
}

// A slider alone, as wide as the rest of the line. Left and Right change it by `step`.
bool slider(Gui& gui, int& value, Range range, int step, const std::string& shown);

// Draws the name and leaves the line ready for a control of the caller's own.
void row_name(Gui& gui, Row row, float share = 0.47F);

}  // namespace roomfall::ui
