#pragma once

#include <variant>

#include "core/dealer.hpp"

namespace roomfall {

// What a player may do to a game in practice, beyond steering.
namespace edit {

// Fills an Empty node, or empties a Full one.
struct Cube {
    Cell cell;

    friend bool operator==(Cube, Cube) = default;
};

struct ClearRoom {
    friend bool operator==(ClearRoom, ClearRoom) = default;
};

struct Deal {
    static constexpr int places = 8;

    int place = 0;  // 0 is the piece in play, and 1 the next.
    ShapeId shape = 0;

    friend bool operator==(Deal, Deal) = default;
};

struct Gravity {
    bool on = true;

    friend bool operator==(Gravity, Gravity) = default;
};

}  // namespace edit

using Edit = std::variant<edit::Cube, edit::ClearRoom, edit::Deal, edit::Gravity>;

}  // namespace roomfall
