#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ui/gui.hpp"

namespace roomfall::ui {

// The buttons for two thumbs: under the room in an upright window, and at both its sides in a wide one.
// They are sized for fingers, whatever the scale of the interface.
class TouchDeck {
public:
    struct Key {
        input::Action action;
        Rect box;
    };

    TouchDeck() = default;
    TouchDeck(Rect area, float pixels_a_point, input::Layout layout, bool hold);

    // What it leaves of the area.
    Rect rest() const { return rest_; }
    // A corner that it has no use for; empty in an upright window.
    Rect spare() const { return spare_; }
    bool covers(vec2 at) const { return area_.contains(at) && !rest_.contains(at); }

    // A near miss counts, except for the drop and the pause.
    std::optional<input::Action> key_at(vec2 at) const;
    // A thumb may slide from one move to the next, as on a gamepad's cross. Any other key stays held.
    input::Action slid_to(vec2 at, input::Action held) const;

    void draw(Gui& gui, std::span<const input::Action> held) const;

private:
    // Each is three keys wide, and three high above `foot`, its bottom left.
    void add_moves(vec2 foot, input::Layout layout);
    void add_turns(vec2 foot, input::Layout layout);
    // `low` and `size` are in keys, from `origin`.
    void add(input::Action action, vec2 origin, vec2 low, vec2 size = {1, 1});

    Rect area_;
    Rect rest_;
    Rect spare_;
    float unit_ = 0;  // The side of a small key.
    std::vector<Key> keys_;
};

}  // namespace roomfall::ui
