#pragma once

#include <array>
#include <optional>

#include "core/game.hpp"

namespace roomfall::play {

// A match of versus: the first to win two rounds. A drawn round counts for nobody.
class Bout {
public:
    static constexpr int wins_needed = 2;

    explicit Bout(std::uint64_t seed) : seed_(seed) {}

    // Both players' seed for the round that comes next.
    std::uint64_t seed() const { return seed_ + (static_cast<std::uint64_t>(rounds_) << 32); }
    // Both games must have ended.
    void end_round(const Game& first, const Game& second);

    int rounds() const { return rounds_; }
    int wins(int side) const { return wins_[side]; }
    // 0 or 1.
    std::optional<int> winner() const;

private:
    std::uint64_t seed_;
    int rounds_ = 0;
    std::array<int, 2> wins_{};
};

// Two bots, each at its own pace, until one has won or `most_rounds` have been played.
Bout play_bout(const Rules& rules, std::uint64_t seed, std::array<int, 2> levels, int most_rounds = 9);

}  // namespace roomfall::play
