#pragma once

#include <vector>

#include "app/input/touch_track.hpp"
#include "app/navigation/screen.hpp"

namespace roomfall::app {

// What a screen is told was pressed, when a finger asks for an action. It is no key's and no pad's.
constexpr Press touch_press(input::Action action) { return {input::Button{50'000} + static_cast<int>(action), action}; }

// Fingers on the room. In a deep one a drag orbits, a pinch zooms, a tap sends the piece to a cell, a long press sees
// through the stack, and a tap with two fingers resets the view. A flat one has no view to move, so there they steer.
class RoomTouch {
public:
    explicit RoomTouch(const Host& host) : host_(host) {}

    void begin(const TouchTrack& track);
    void move(Screen& screen, int finger, scene::vec2 to, double time);
    void end(Screen& screen, int finger, bool cancelled);
    void cancel(Screen& screen);

    // After each frame.
    void advance(Screen& screen, double now);
    bool busy() const { return !tracks_.empty(); }

private:
    void swipe(Screen& screen, scene::vec2 step);
    void end_swipe(Screen& screen, const TouchTrack& track);

    const Host& host_;
    std::vector<TouchTrack> tracks_;  // Two at most.
    // Since the first finger came down.
    struct {
        bool paired = false;
        bool strayed = false;
        bool glass = false;
        scene::vec2 unswiped{0};  // Pixels that have not yet made up a step.
    } so_far_;
};

}  // namespace roomfall::app
