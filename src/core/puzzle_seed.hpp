#pragma once

#include <array>
#include <cstdint>

#include "core/rules.hpp"

namespace roomfall {

// By the odds of winning with every choice left to chance.
enum class Grade : std::uint8_t { Easy, Medium, Hard };
inline constexpr std::array all_grades{Grade::Easy, Grade::Medium, Grade::Hard};

// What a seed gives under one version never changes. Better puzzles need a new version, beside the old.
inline constexpr int puzzle_generator_version = 1;

// The goals that it makes puzzles for.
inline constexpr std::array puzzle_goals{GoalKind::Units, GoalKind::Points, GoalKind::Dig,    GoalKind::Empty,
                                         GoalKind::Cross, GoalKind::Chain,  GoalKind::AtOnce, GoalKind::Tuck,
                                         GoalKind::Fill,  GoalKind::Planes, GoalKind::Chains, GoalKind::Combo};

// All that decides a generated puzzle.
struct PuzzleSeed {
    GoalKind goal = GoalKind::Units;  // One of puzzle_goals.
    Grade grade = Grade::Easy;
    std::uint64_t number = 0;

    friend bool operator==(PuzzleSeed, PuzzleSeed) = default;
};

// A seed's puzzle is the first of its drafts that has the odds of its grade. Finding that one takes a search, but with
// its number the puzzle is built again at once.
struct DraftId {
    PuzzleSeed seed;
    int draft = 0;

    friend bool operator==(DraftId, DraftId) = default;
};

}  // namespace roomfall
