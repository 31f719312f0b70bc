#include "play/rules/timed_run.hpp"

#include "core/rng.hpp"

namespace roomfall::play {

std::vector<PuzzleSeed> seeds_of_a_run(std::uint64_t number) {
    std::vector<GoalKind> goals(puzzle_goals.begin(), puzzle_goals.end());
    Rng(number, Stream::Garbage).shuffle(goals);
    std::vector<PuzzleSeed> seeds;
    seeds.reserve(goals.size());
    for (int place = 0; place < run_puzzles; ++place) seeds.push_back({goals[place], grade_in_a_run(place), number});
    return seeds;
}

}  // namespace roomfall::play
