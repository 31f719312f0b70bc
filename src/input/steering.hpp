#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "core/game.hpp"
#include "input/button.hpp"

namespace roomfall::input {

// All in ticks, which need not be whole. A period of 0 is instant.
struct Handling {
    float repeat_delay = 10;
    float repeat_period = 2;
    float soft_drop_period = 2;
    float repeat_cut = 0;  // A turn holds up the repeat of a move for this long.

    friend bool operator==(Handling, Handling) = default;
};

// Turns presses and held buttons into commands. It counts ticks, never frames, so every frame rate plays alike.
// After each press and each tick, call next() until it gives nothing, and pass what the game reports to notice().
class Steering {
public:
    void set_handling(Handling handling) { handling_ = handling; }

    // The button keeps this meaning until it is released, wherever the camera goes.
    // `phase` is the share of the next tick that had passed: each repeat comes at the tick that is nearest to its time.
    void press(Button button, Command command, const Game& game, float phase = 0);
    // For a button that was already down when play began: it repeats, but gives no first step.
    void keep_held(Button button, Command command, float phase = 0);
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
        float wait = 0;  // Ticks until it next repeats.
        int due = 0;     // Repeats in this tick.
    };

    float period_of(const Held& held) const;
    void cut_repeats(float phase);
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
