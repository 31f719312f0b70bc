#pragma once

#include <span>
#include <string>
#include <vector>

#include "ui/kit/card.hpp"

// Texts and buttons. Each is drawn on the next line of the open card.
namespace roomfall::ui {

void heading(Gui& gui, std::string_view words);
// Wrapped to the card's width.
void paragraph(Gui& gui, std::string_view words, Rgba colour = colours::text, Font font = Font::Body);
inline void note(Gui& gui, Phrase words, Rgba colour = colours::quiet) {
    paragraph(gui, gui.tr(words), colour, Font::Small);
}
void progress_bar(Gui& gui, float share);
// Shown while the last widget is under the pointer or has the keyboard.
void tooltip(Gui& gui, std::string_view words);

enum class Emphasis : std::uint8_t { Plain, Chosen, Quiet };

struct ButtonLook {
    float width = 0;  // 0 takes the rest of the line.
    Emphasis emphasis = Emphasis::Plain;
    bool large = false;
};
bool button(Gui& gui, Phrase words, ButtonLook look = {});
inline bool menu_button(Gui& gui, Phrase words, Emphasis emphasis = Emphasis::Plain) {
    return button(gui, words, {.emphasis = emphasis, .large = true});
}

// A button with nothing on it, for the caller to draw in.
struct Tile {
    Rect rect;
    bool pressed = false;
    bool pointed_at = false;  // By the pointer or the keyboard.
};
Tile tile(Gui& gui, std::string_view name, vec2 size, Emphasis emphasis = Emphasis::Plain);

// A row of buttons of which one is chosen. Returns whether the choice changed.
bool tabs(Gui& gui, std::span<const Phrase> names, int& chosen, bool first_focus = true);

struct Edit {
    bool changed = false;
    bool entered = false;   // By Enter.
    bool finished = false;  // Changed, and then left.
};
// With `take_keys` it starts editing now, with the text selected.
Edit text_field(Gui& gui, std::string_view name, std::string& text, std::size_t most_characters,
                bool take_keys = false);

}  // namespace roomfall::ui
