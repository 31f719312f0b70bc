#pragma once

#include <vector>

#include "app/screen.hpp"
#include "app/stroke.hpp"

namespace roomfall::app {

// What a screen is told was pressed, when a finger asks for an action. It is no key's and no pad's.
constexpr input::Button touch_button(input::Action action) { return input::Button{50'000} + static_cast<int>(action); }

// Fingers on the room. In a deep one a drag orbits, a pinch zooms, a tap sends the piece to a cell, a long press sees
// through the stack, and a tap with two fingers resets the view. A flat one has no view to move, so there they steer.
class RoomTouch {
public:
    explicit RoomTouch(Shell& shell) : shell_(shell) {}

    void begin(const Stroke& stroke);
    void move(Screen& screen, int finger, scene::vec2 to, double time);
    void end(Screen& screen, int finger, bool cancelled);
    void cancel(Screen& screen);

    // After each frame.
    void advance(Screen& screen, double now);
    bool busy() const { return !strokes_.empty(); }

private:
    void swipe(Screen& screen, scene::vec2 step);
    void end_swipe(Screen& screen, const Stroke& stroke);

    Shell& shell_;
    std::vector<Stroke> strokes_;  // Two at most.
    // Since the first finger came down.
    struct {
        bool paired = false;
        bool strayed = false;
        bool glass = false;
        scene::vec2 unswiped{0};  // Pixels that have not yet made up a step.
    } so_far_;
};

}  // namespace roomfall::app
