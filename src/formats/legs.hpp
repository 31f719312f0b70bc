#pragma once

#include <vector>

#include "core/puzzle_seed.hpp"
#include "formats/steps.hpp"

// The puzzles of a timed run, as they were played: a record's key "legs".
namespace roomfall::formats {

inline constexpr int max_legs = static_cast<int>(puzzle_goals.size());

// Its seed is the run's, and its grade follows from its place.
struct Leg {
    GoalKind goal = GoalKind::Units;
    int draft = 0;
    Tick ticks = 0;           // On the run's clock, which goes on when the puzzle is solved or lost.
    std::vector<Step> steps;  // Commands, from the leg's start. Those that were undone are left out.

    friend bool operator==(const Leg&, const Leg&) = default;
};

// There is one at least, and together they last for `ticks`.
std::vector<Leg> read_legs(const Field& list, Tick ticks);
Value legs_value(const std::vector<Leg>& legs);

}  // namespace roomfall::formats
