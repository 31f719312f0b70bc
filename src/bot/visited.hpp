#pragma once

#include <cstdint>
#include <vector>

#include "bot/puzzle_problem.hpp"

namespace roomfall::bot {

// The positions that a search has been through, in a fixed amount of memory. It may forget one, but it compares them
// whole, and so never takes one for another.
class Visited {
public:
    // Returns whether it is new. All calls are for one problem.
    bool add(const PuzzleProblem& problem, const Situation& situation, Hand hand, int placements);

private:
    void write_key(const PuzzleProblem& problem, const Situation& situation, Hand hand, int placements);
    void write_columns(const Grid& grid);

    std::vector<std::uint64_t> key_;
    std::vector<std::uint64_t> keys_;   // End to end.
    std::vector<std::uint32_t> slots_;  // Where a key ends in keys_; 0 for none.
};

}  // namespace roomfall::bot
