#pragma once

#include <optional>

#include "core/game.hpp"

// What a player would want to know about a position, worked out from it.
namespace roomfall::scene {

// What a hard drop would do now.
struct Forecast {
    Cells ghost;
    std::optional<Erasure> completed;
    Cells new_holes;  // Open cells that would still be covered once the completed units have gone.
};
Forecast forecast(const Game& game);

// What the waves would give if the Freeze ended now.
struct Worth {
    Score points = 0;
    UnitCounts units;
};

Worth freeze_worth(Game game);

struct Hole {
    Cell cell;
    int rise = 0;  // Layers from its bottom to the top of its column.
};
// Every Empty cell with a cube above it, those nearest the top of their column first.
std::vector<Hole> covered_holes(const Grid& grid);

// Those that bear on a piece which lands on `ghost`: the top one in each column that it is beside, if that is
// near enough to the surface to be dug out. There are two at most. A room's only hole bears on every move.
std::vector<Hole> holes_near(const std::vector<Hole>& holes, const Cells& ghost);

// The open cells that nearly full units lack. A unit with a covered hole in it is not nearly full.
Cells gaps(const Grid& grid, KillModes kill);

// The few of those nearest to `ghost` that a cube could rest in.
Cells gaps_near(Cells gaps, const Grid& grid, const Cells& ghost);

// Whether the stack is close enough to the top to warn of it.
bool near_the_top(const Game& game);

}  // namespace roomfall::scene
