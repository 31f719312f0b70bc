#pragma once

#include "core/tally.hpp"

// What a wave of erasure adds to a game's counts. The game and the puzzle solver both count by these.
namespace roomfall {

struct Wave {
    const Erasure& erasure;
    int number = 1;  // From 1; a second wave is a chain.
    int speed = 1;   // When it was found.
    int rubble = 0;  // Of its cubes.
};

// Returns its points.
Score count_wave(const Wave& wave, Scoring scoring, const std::vector<int>& points, Tally& tally, Feats& feats);

// The speed that a game has earned by erasing. One that started faster keeps its own.
int speed_earned(const Rules& rules, const Tally& tally);

}  // namespace roomfall
