#pragma once

#include <algorithm>
#include <deque>

#include "core/event.hpp"
#include "input/button.hpp"
#include "scene/maths.hpp"

namespace roomfall::app {

// Stops input that was meant for the screen before. There are two kinds.
//
// A double press: the player pressed something that changed the screen, and the second click, tap or Enter arrives
// after it has. Only that one is stopped.
//
// Playing on: the game ended under the player's hands, which are still steering. Whatever would have steered is stopped
// until they have been still for a moment. Any other key works at once.
class StrayGuard {
public:
    // What a key did in the game.
    enum class Role : std::uint8_t { None, Moved, Played };

    // What has the input has changed. `suddenly` says that a game has ended.
    void note_change(double now, bool suddenly);
    // Each notes a press, and returns whether it is to do nothing.
    bool stops_key(input::Button button, Role role, double now);
    // `slack` is how far apart two presses in one place may be.
    bool stops_point(scene::vec2 at, float slack, double now);
    // Text follows its key.
    bool stops_text(double now) const {
        return stopped_key_ && now < std::max(quiet_at_, pressed_at_ + text_follows_within);
    }

private:
    static constexpr double text_follows_within = 0.25;

    double quiet_at_ = 0;
    double pressed_at_ = -1;
    input::Button last_key_ = input::Button::None;  // None after a click or a tap.
    std::deque<scene::vec2> points_;                // The last few, the latest first.
    bool changed_since_ = false;
    bool stopped_key_ = false;
};

}  // namespace roomfall::app
