#pragma once

#include <optional>
#include <span>
#include <vector>

#include "ui/kit/canvas.hpp"

namespace roomfall::ui {

// The buttons for two thumbs: under the room in an upright window, and at both its sides in a wide one.
// They are sized for fingers, whatever the scale of the interface.
class TouchDeck {
public:
    struct Wants {
        input::Layout layout = input::Layout::Deep;
        bool hold = false;
        bool freeze = false;
        bool half_turn = false;  // Only in a flat room.
        bool legend = false;     // Of the gestures on the room.
    };

    TouchDeck() = default;
    TouchDeck(Rect area, float pixels_a_point, Wants wants);

    // What it leaves of the area.
    Rect rest() const { return rest_; }

    bool covers(vec2 at) const { return area_.contains(at) && !rest_.contains(at); }

    // A near miss counts, except for the drop and the pause.
    std::optional<input::Action> key_at(vec2 at) const;
    // A thumb may slide from one move to the next, as on a gamepad's cross. Any other key stays held.
    input::Action slid_to(vec2 at, input::Action held) const;

    // The key for Freeze is lit while it would do anything.
    void draw(Gui& gui, std::span<const input::Action> held, bool freeze_works) const;

private:
    struct Key {
        input::Action action;
        Rect box;
    };

    // Each is three keys wide, and three high above `foot`, its bottom left.
    void add_moves(vec2 foot);
    void add_turns(vec2 foot, bool half_turn);
    // `low` and `size` are in keys, from `origin`.
    void add(input::Action action, vec2 origin, vec2 low, vec2 size = {1, 1});
    void draw_legend(Canvas& canvas) const;

    Rect area_;
    Rect rest_;
    Rect legend_;
    input::Layout layout_ = input::Layout::Deep;
    float unit_ = 0;  // The side of a small key.
    std::vector<Key> keys_;
};

}  // namespace roomfall::ui
