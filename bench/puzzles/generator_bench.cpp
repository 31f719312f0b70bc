// What the puzzle generator costs, and the odds of what it makes, for each goal and grade.
//
//   generator_bench [SEEDS [GOAL]]    300 seeds of every goal by default
//
// Exits with 1 if a puzzle takes over half a second, or a slice over four milliseconds: a browser has half the speed.

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <set>

#include "bot/puzzle_generator.hpp"
#include "cpu_clock.hpp"
#include "formats/occasion.hpp"

namespace roomfall::bench {
namespace {

constexpr double most_ms_a_puzzle = 500;
constexpr double most_ms_a_slice = 4;

template <typename Number>
struct Spread {
    std::vector<Number> all;

    // From 0 for the least to 1 for the greatest.
    Number at(double share) {
        std::sort(all.begin(), all.end());
        return all[static_cast<std::size_t>(share * static_cast<double>(all.size() - 1))];
    }
};

bool measure(GoalKind goal, Grade grade, int seeds) {
    Spread<double> puzzle_ms;
    Spread<double> slice_ms;
    Spread<std::uint64_t> one_in;
    std::set<std::string> different;
    for (int number = 0; number < seeds; ++number) {
        bot::PuzzleGenerator generator({goal, grade, static_cast<std::uint64_t>(number)});
        double total = 0;
        for (bool done = false; !done; total += slice_ms.all.back()) {
            const double start = cpu_ms();
            done = generator.think(bot::generator_slice);
            slice_ms.all.push_back(cpu_ms() - start);
        }
        const bot::GeneratedPuzzle puzzle = generator.puzzle().value();
        puzzle_ms.all.push_back(total);
        one_in.all.push_back(puzzle.odds.one_in());
        const Setup& setup = puzzle.draft.setup;
        std::string looks = fmt::format("{} {}", setup.rules.size.width, setup.rules.size.depth);
        for (const Cell cube : setup.cubes) looks += fmt::format(" {}{}{}", cube.x, cube.y, cube.z);
        for (const PieceDefinition& piece : setup.queue) looks += piece.name;
        different.insert(looks);
    }
    fmt::print("{:8} {:7} {:9} {:9.1f} {:8.1f} {:8.2f} {:8.2f} {:9} {:11} {:13}\n", formats::name_of(goal),
               formats::name_of(grade), different.size(), puzzle_ms.at(0.5), puzzle_ms.at(1), slice_ms.at(0.5),
               slice_ms.at(1), one_in.at(0), one_in.at(0.5), one_in.at(1));
    std::fflush(stdout);
    return puzzle_ms.at(1) <= most_ms_a_puzzle && slice_ms.at(1) <= most_ms_a_slice;
}

}  // namespace
}  // namespace roomfall::bench

// NOLINTNEXTLINE(bugprone-exception-escape): a missing value is a fault in the game, and is to abort the run.
int main(int count, char** words) {
    using namespace roomfall;
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): what is not a number is 0, which is refused.
    const int seeds = count > 1 ? std::atoi(words[1]) : 300;
    const std::optional<GoalKind> only = count > 2 ? formats::from_name<GoalKind>(words[2]) : std::nullopt;
    if (seeds < 1 || (count > 2 && !only)) {
        fmt::print(stderr, "usage: generator_bench [SEEDS [GOAL]]\n");
        return 2;
    }
    fmt::print("{:8} {:7} {:>9} {:>9} {:>8} {:>8} {:>8} {:>9} {:>11} {:>13}\n", "goal", "grade", "different",
               "median ms", "worst ms", "slice ms", "longest", "1 in, min", "median", "max");
    bool in_time = true;
    for (const Grade grade : all_grades) {
        for (const GoalKind goal : puzzle_goals) {
            if (!only || goal == only) in_time = bench::measure(goal, grade, seeds) && in_time;
        }
    }
    return in_time ? 0 : 1;
}
