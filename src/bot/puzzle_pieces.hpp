#pragma once

#include <cstdint>
#include <vector>

#include "core/piece_set.hpp"

// The pieces of generated puzzles. They are spelt out here, and not read from data/, since they must never change.
namespace roomfall::bot {

enum class Kit : std::uint8_t { Flat, Soma };

// Equal to the built-in set of that name while that stays as it is, so that a puzzle's file can simply name it.
const PieceSet& piece_set_of(Kit kit);

struct KitPiece {
    PieceDefinition definition;
    std::vector<Cells> ways_to_lie;  // Each normalised, in rising order.
};

// All of the set but the single cube, which fits anywhere.
const std::vector<KitPiece>& pieces_of(Kit kit);

}  // namespace roomfall::bot
