#pragma once

#include <span>

#include "core/erasure.hpp"

namespace roomfall {

// The last thing that a piece did, if that was to turn.
struct LastTurn {
    Axis axis = Axis::Z;
    bool far_kick = false;  // A quarter turn that shifted it one step across and two up or down.

    friend bool operator==(LastTurn, LastTurn) = default;
};

// The three-corner rule, for a piece that is about to lock on `cells`. It is a spin if it is a T that turned in its own
// plane, and three of the four nodes diagonal to its middle in that plane are not Empty. It is a mini unless both of
// those beside its stem are among them, or the kick was a far one.
Spin spin_of(const Grid& grid, std::span<const Cell> cells, LastTurn turn);

}  // namespace roomfall
