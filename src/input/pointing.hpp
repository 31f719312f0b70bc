#pragma once

#include <vector>

#include "core/game.hpp"

// Steering by pointer: each function gives legal commands for the piece in play, or none if there is no piece.
namespace roomfall::input {

// The moves that bring the piece's handle as near to the column (x, z) as it can go without falling.
// The handle is the cube of its lowest layer that is nearest its middle.
std::vector<Command> moves_toward(const Game& game, int x, int z);

// The turns, and any moves that they need, to the piece's next different orientation (`step` 1) or its previous (-1).
// The flattest orientations come first, and those that it cannot reach are passed over.
std::vector<Command> turns_to_next_orientation(const Game& game, int step);

}  // namespace roomfall::input
