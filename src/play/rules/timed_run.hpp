#pragma once

#include <vector>

#include "core/puzzle_seed.hpp"

// The rules of the timed run: twelve puzzles, one for each goal, against one clock. Four are easy, four medium and four
// hard, and each four are in the order of their odds. Stored runs replay by these figures, so they must never change.
namespace roomfall::play {

inline constexpr int run_puzzles = static_cast<int>(puzzle_goals.size());
inline constexpr int run_puzzles_of_a_grade = run_puzzles / static_cast<int>(all_grades.size());
inline constexpr Tick run_ticks = 5 * 60 * ticks_per_second;

// From 0.
constexpr Grade grade_in_a_run(int place) { return all_grades[place / run_puzzles_of_a_grade]; }

// A thousand for each grade, and one for each whole second that is left.
constexpr Score run_points(Grade grade, Tick ticks_left) {
    return 1000 * (static_cast<Score>(grade) + 1) + ticks_left / ticks_per_second;
}

// By grade, but not yet by odds.
std::vector<PuzzleSeed> seeds_of_a_run(std::uint64_t number);

}  // namespace roomfall::play
