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

// What else the goals ask about.
struct Feats {
    std::int64_t crosses = 0;
    std::int64_t tucks = 0;
    int most_at_once = 0;
    std::int64_t rubble_erased = 0;
    int rubble_left = 0;

    friend bool operator==(const Feats&, const Feats&) = default;
};

}  // namespace roomfall
