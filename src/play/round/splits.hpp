#pragma once

#include <vector>

#include "core/game.hpp"

namespace roomfall::play {

// Toward the goal, or else the finish. None in a game with neither.
std::optional<GoalProgress> way_to_win(const Game& game);

// The ticks at which a game had come a quarter of the way to its win, half of it, and so on.
class Splits {
public:
    static constexpr int parts = 4;

    // After anything that may have changed the game.
    void follow(const Game& game);
    const std::vector<Tick>& ticks() const { return ticks_; }

private:
    std::vector<Tick> ticks_;
};

}  // namespace roomfall::play
