#pragma once

#include "core/game.hpp"
#include "formats/value.hpp"

namespace roomfall::formats {

// A game as `simulate` and `replay` print it. Lists of cells are sorted.
Value::Table state_table(const Game& game);

Value unit_counts_value(const UnitCounts& counts);

}  // namespace roomfall::formats
