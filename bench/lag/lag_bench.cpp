// Plays seeded online matches on a bad network in memory, and counts those in which anyone disagrees with the server.
// Usage: lag_bench [MATCHES [FIRST-SEED]]

#include <fmt/format.h>

#include <cstdlib>

#include "support/lagging_match.hpp"

int main(int count, char** arguments) {
    using namespace roomfall;
    const std::uint64_t matches = count > 1 ? std::strtoull(arguments[1], nullptr, 10) : 1000;
    const std::uint64_t first = count > 2 ? std::strtoull(arguments[2], nullptr, 10) : 1;
    test::MatchTotals totals;
    try {
        for (std::uint64_t seed = first; seed < first + matches; ++seed) test::play_lagging_match(seed, totals);
    } catch (const std::exception& error) {
        totals.disagreements.emplace_back(error.what());
    }
    for (const std::string& each : totals.disagreements) fmt::print("{}\n", each);
    fmt::print("{} matches, {} rounds, {} layers of threats: {} disagreements\n", totals.matches, totals.rounds,
               totals.threats, totals.disagreements.size());
    fmt::print("{} commands: {} not answered at once; a room was moved back {} times\n", totals.commands,
               totals.commands_unanswered, totals.times_moved_back);
    fmt::print("a room waited for its lease in {} of {} frames\n", totals.frames_waiting, totals.frames_in_play);
    return totals.disagreements.empty() ? 0 : 1;
}
