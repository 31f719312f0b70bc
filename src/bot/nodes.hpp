#pragma once

#include <cstdint>
#include <limits>

namespace roomfall::bot {

// The bot's measure of work, the same on every machine. A node is about the cost of weighing one placement.
using Nodes = std::int64_t;

// A fraction of a millisecond of thought, in any room.
inline constexpr Nodes frame_slice = 1000;
inline constexpr Nodes unlimited = std::numeric_limits<Nodes>::max();

// For one quick pass over that many columns.
constexpr Nodes pass_cost(int columns) { return 1 + columns / 16; }

}  // namespace roomfall::bot
