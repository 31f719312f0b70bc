#pragma once

#include "core/rng.hpp"
#include "core/rules.hpp"

namespace roomfall {

// The holes of a layer, at y = 0: the fewest that leave no unit full, so that one cube can complete each.
// That is one in every line of a kind that is on, or else one in all.
Cells draw_holes(RoomSize size, KillModes kill, Rng& rng);

}  // namespace roomfall
