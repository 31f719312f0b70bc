#pragma once

#include <cstdint>

#include "core/game.hpp"

namespace roomfall::bot {

// How many sequences of resting places the next `pieces` pieces have, without hold or gravity. The piece in play is
// the first, from where it is. Places on the same cells count once, and a lost game has no successors.
std::uint64_t perft(Game game, int pieces);

// How many of the next `pieces` pieces would have no more than `sequences` between them on a level floor.
int countable_pieces(Game game, int pieces, std::uint64_t sequences);

}  // namespace roomfall::bot
