#pragma once

#include "core/scoring.hpp"
#include "core/tally.hpp"

// What a lock and its waves add to a game's counts. The game, the bot and the puzzle solver all count by these.
namespace roomfall {

struct Wave {
    const Erasure& erasure;
    int number = 1;          // From 1; a second wave is a chain.
    int speed = 1;           // When it was found.
    int rubble = 0;          // Of its cubes.
    Spin spin = Spin::None;  // Of the piece that set it off.
    bool empties = false;
};

struct Award {
    Score points = 0;
    Flair flair;
    int attack = 0;  // In holed layers.
};

// Whether it counts toward a run back to back. Where only planes are erased, one is nothing special.
bool is_feat(WaveSize wave, RoomSize size, KillModes kill);
// The units that a plane counts as: one, but under rules with Freeze a quarter more than its lines.
int plane_worth(const Rules& rules, KillModes kill);
// Its `units` are what they are worth.
WaveSize size_of(const Wave& wave, const Rules& rules, KillModes kill);

Award count_wave(const Wave& wave, const Rules& rules, const LiveRules& live, Tally& tally, Feats& feats);
// For a lock that erases nothing, outside a Freeze. Returns its points.
Score count_miss(Spin spin, const LiveRules& live, Tally& tally, Feats& feats);

// The speed that a game has earned by erasing. One that started faster keeps its own.
int speed_earned(const Rules& rules, const Tally& tally);

}  // namespace roomfall
