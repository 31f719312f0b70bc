#pragma once

#include <string>
#include <vector>

#include "core/geometry.hpp"

namespace roomfall {

inline constexpr int max_piece_cubes = 16;

// One state of a piece that turns by table. Each state lists its cubes in the same order, all at z = 0.
struct TurnTable {
    Cells cubes;
    // Shifts to try, in order, when the turn out of this state does not fit as it is.
    // A piece that gives none in any state uses the built-in kicks.
    Cells clockwise_kicks;
    Cells anticlockwise_kicks;

    friend bool operator==(const TurnTable&, const TurnTable&) = default;
};

// A piece as a piece file gives it: with cubes or with turn tables, never both.
struct PieceDefinition {
    std::string name;
    Cells cubes;
    std::vector<TurnTable> turns;  // In clockwise order, from the state in which it appears.

    const Cells& first_cubes() const { return turns.empty() ? cubes : turns.front().cubes; }
    friend bool operator==(const PieceDefinition&, const PieceDefinition&) = default;
};

// The height at which a set's pieces appear. None reaches through the ceiling.
enum class Spawn : std::uint8_t {
    Ceiling,   // Touching the ceiling.
    TopLayer,  // With its top at height - 1.
    Above,     // With its bottom at height.
};

// The rooms that a set is meant for.
enum class SetRooms : std::uint8_t { Any, OneDeep, Deep };

struct PieceSet {
    std::string name;  // For people; it has no effect on play.
    std::vector<PieceDefinition> pieces;
    Spawn spawn = Spawn::Ceiling;
    SetRooms rooms = SetRooms::Any;

    friend bool operator==(const PieceSet&, const PieceSet&) = default;
};

}  // namespace roomfall
