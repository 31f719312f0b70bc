#pragma once

#include "core/rules.hpp"
#include "play/round/round.hpp"

namespace roomfall::play {

// A match of versus: the first to win two rounds. A drawn round counts for nobody.
class VersusMatch {
public:
    static constexpr int wins_needed = 2;

    explicit VersusMatch(std::uint64_t seed, int players = 2) : seed_(seed), wins_(players) {}
    // After `rounds`, when the next has that seed.
    VersusMatch(std::uint64_t seed, int rounds, std::vector<int> wins)
        : seed_(seed), rounds_(rounds), wins_(std::move(wins)) {}

    // Every player's seed for the round that comes next.
    std::uint64_t seed() const { return seed_; }
    // It must have ended.
    void end_round(const Round& round);

    int rounds() const { return rounds_; }
    const std::vector<int>& wins() const { return wins_; }
    int wins(int player) const { return wins_[player]; }
    std::optional<int> winner() const;

private:
    std::uint64_t seed_;
    int rounds_ = 0;
    std::vector<int> wins_;
};

// Bots of these levels, each at its own pace, until one has won or `most_rounds` have been played.
VersusMatch play_match(const Rules& rules, std::uint64_t seed, const std::vector<int>& levels, int most_rounds = 9);

}  // namespace roomfall::play
