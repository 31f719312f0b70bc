#pragma once

#include <cstdint>

#include "core/game.hpp"

namespace roomfall::bot {

// How many sequences of resting places the next `pieces` pieces have, without hold or gravity. The piece in play is
// the first, from where it is. Places on the same cells count once, and a lost game has no successors.
std::uint64_t perft(Game game, int pieces);

}  // namespace roomfall::bot
