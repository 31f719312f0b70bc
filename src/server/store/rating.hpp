#pragma once

#include <span>

// Glicko-2, as Mark Glickman sets it out in "Example of the Glicko-2 system".
namespace roomfall::server {

// Its three figures, on the usual scale.
struct Rating {
    double value = 1500;
    double deviation = 350;
    double volatility = 0.06;
};

struct RatedGame {
    Rating rival;
    double score = 0;  // 1 for a win, and 0 for a loss.
};

// After a rating period in which those games, at least one, were played.
Rating rated(const Rating& rating, std::span<const RatedGame> games);
// After periods with no games, which need not be whole. Nobody is ever less sure than a newcomer.
Rating rested(const Rating& rating, double periods);

}  // namespace roomfall::server
