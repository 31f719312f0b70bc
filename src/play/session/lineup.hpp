#pragma once

#include <vector>

#include "bot/puzzle_generator.hpp"

namespace roomfall::play {

// Puzzles that are generated a slice at a time, ahead of the player. Those of one grade come in the order of their
// odds, so none of them is ready until all are.
class Lineup {
public:
    // By grade, the easiest first.
    explicit Lineup(const std::vector<PuzzleSeed>& seeds) : generators_(seeds.begin(), seeds.end()) {}

    // Null until it is ready.
    const bot::GeneratedPuzzle* at(int place) const;
    // Whether the puzzle at that place, or any after it, is not ready.
    bool busy(int place) const { return first_unfinished(place) < std::ssize(generators_); }
    // On the soonest of those.
    void work(int place, bot::Nodes nodes);

private:
    int first_of_its_grade(int place) const;
    int first_unfinished(int place) const;

    std::vector<bot::PuzzleGenerator> generators_;
};

}  // namespace roomfall::play
