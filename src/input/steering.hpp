#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "core/game.hpp"
#include "input/button.hpp"

namespace roomfall::input {

// All in ticks. A period of 0 is instant.
struct Handling {
    int repeat_delay = 10;
    int repeat_period = 2;
    int soft_drop_period = 2;

    friend bool operator==(Handling, Handling) = default;
};

// Turns presses and held buttons into commands. It counts ticks, never frames, so every frame rate plays alike.
// After each press and each tick, call next() until it gives nothing, and pass what the game reports to notice().
class Steering {
public:
    void set_handling(Handling handling) { handling_ = handling; }

    // The button keeps this meaning until it is released, wherever the camera goes.
    void press(Button button, Command command, const Game& game);
    // For a button that was already down when play began: it repeats, but gives no first step.
    void keep_held(Button button, Command command);
    void release(Button button);
    void release_all();
    bool holding_a_move() const;

    void tick();
    void notice(const Event& event);
    std::optional<Command> next(const Game& game);

    // False for a moment after a piece has locked by itself: a drop pressed then was meant for that piece.
    bool drop_allowed() const { return drop_guard_ == 0; }

private:
    struct Held {
        Button button;
        Command command;
        int ticks = 0;
        bool due = false;
    };

    int period_of(const Held& held) const;
    bool overridden(const Held& held) const;

    Handling handling_;
    std::vector<Held> held_;  // In the order pressed.
    std::deque<Command> pressed_;
    bool between_pieces_ = false;
    bool locked_by_itself_ = false;
    int drop_guard_ = 0;
    int soft_drop_guard_ = 0;
};

}  // namespace roomfall::input
