#pragma once

#include "core/tally.hpp"

namespace roomfall {

// How near a game is to its goal. For Dig, Empty and Fill it counts cubes.
struct GoalProgress {
    std::int64_t done = 0;
    std::int64_t wanted = 1;

    bool met() const { return done >= wanted; }
    friend bool operator==(GoalProgress, GoalProgress) = default;
};

// With no goal it is never met. A game asks once the last wave after a lock has gone.
GoalProgress progress_toward(Goal goal, const Grid& grid, const Tally& tally, const Feats& feats);

// Whether a piece that is about to lock on `cells` has a cube under one of the stack's.
bool is_tuck(const Grid& grid, std::span<const Cell> cells);

}  // namespace roomfall
