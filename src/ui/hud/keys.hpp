#pragma once

#include <span>
#include <vector>

#include "ui/kit/canvas.hpp"

// The player's own keys, shown.
namespace roomfall::ui {

struct KeyHint {
    std::vector<input::Action> actions;
    Phrase meaning;
};

// `at` is the middle of its left edge.
void draw_key_hint(Canvas& canvas, vec2 at, const KeyHint& hint);

// The keys for a route, in a pill at the bottom of `area`. A run of one key is drawn once, with its count.
void draw_route(Gui& gui, Rect area, std::span<const input::Action> route);

// The main keys, along the bottom of the window.
float key_strip_height(const Gui& gui);
// Of two players, each has only their own keys in it.
enum class Players : std::uint8_t { One, Two };
void draw_key_strip(Gui& gui, Rect area, input::Layout layout, const Rules& rules, Players players = Players::One);
void draw_key_strip(Gui& gui, Rect area, std::vector<KeyHint> hints);
// Only those for steering, in the open card, on as many lines as they need.
void steering_keys(Gui& gui, input::Layout layout, const Rules& rules);

// Every key, and the mouse. Returns whether the player closed it.
bool keys_page(Gui& gui, input::Layout layout, Players players);

}  // namespace roomfall::ui
