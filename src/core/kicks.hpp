#pragma once

#include <vector>

#include "core/geometry.hpp"

namespace roomfall {

// A shift that may make a turn fit.
struct Kick {
    Cell shift;
    // The shift parts the piece from all its former cells, so it could pass through a cube. It is allowed only
    // where both the old and the new cells are above the whole stack. Only long, bent pieces have such kicks.
    bool open_air_only = false;
};

// The built-in kicks for a turn that takes the cubes `before` to `after`, nearest first.
// They lie in the plane of the turn, and reach just far enough to bring the piece off any wall, floor or ceiling.
std::vector<Kick> built_in_kicks(const Cells& before, const Cells& after, Turn turn);

// For a piece with four states and kick tables of its own, out of that state. They are those that players of flat games
// know.
std::vector<Kick> half_turn_kicks(int state);

}  // namespace roomfall
