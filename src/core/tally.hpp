#pragma once

#include "core/erasure.hpp"

namespace roomfall {

// What a record claims of a game.
struct Tally {
    Score score = 0;
    std::int64_t placed = 0;
    std::int64_t cubes_placed = 0;
    std::int64_t cubes_erased = 0;
    UnitCounts erased;
    int best_chain = 0;  // The most waves after one lock.

    friend bool operator==(const Tally&, const Tally&) = default;
};

// What else the goals, the scoring and the results ask about.
struct Feats {
    std::int64_t crosses = 0;
    std::int64_t tucks = 0;
    int most_at_once = 0;
    std::int64_t rubble_erased = 0;
    int rubble_left = 0;
    std::int64_t extra_units = 0;  // That planes were worth, beyond one each.
    std::int64_t chains = 0;
    std::int64_t spins = 0;
    std::int64_t rooms_emptied = 0;
    std::int64_t freezes = 0;
    std::int64_t attack = 0;  // Holed layers, whether they were sent or cancelled others.
    int combo = 0;            // The pieces in a row, up to the last, that have each erased.
    int best_combo = 0;
    bool after_a_feat = false;  // The last erasure was one.

    friend bool operator==(const Feats&, const Feats&) = default;
};

}  // namespace roomfall
