#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/command.hpp"
#include "core/grid.hpp"
#include "core/kicks.hpp"
#include "core/piece_set.hpp"

namespace roomfall {

// Where one turn leads from one orientation.
struct Transition {
    int orientation = 0;
    std::vector<Kick> kicks;  // In the order tried, after the turn in place.
};

struct Orientation {
    Cells cubes;  // From the piece's origin, which no turn moves unless it kicks.
    Box box;
    std::array<std::optional<Transition>, 6> turns;       // By Turn::index(); none where the room forbids the turn.
    std::array<std::optional<Transition>, 3> half_turns;  // By axis; none unless the rules allow them.

    // For one of turn_commands. Null where it is not allowed.
    const Transition* transition(Command command) const {
        const auto index = static_cast<std::size_t>(command) - static_cast<std::size_t>(turn_commands.front());
        const std::optional<Transition>& found = index < turns.size() ? turns[index] : half_turns[index - turns.size()];
        return found ? &*found : nullptr;
    }
};

// Where a piece is, and which way up.
struct Pose {
    int orientation = 0;
    Cell origin;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 in a generated comparison for a pointer.
    friend constexpr auto operator<=>(const Pose&, const Pose&) = default;
};

// A piece definition worked out for one size of room: every orientation it can take there, and the turns between them.
struct Shape {
    std::string name;
    std::vector<Orientation> orientations;
    Pose spawn;
    // The point it turns about, from the origin's low corner, in half cubes. None for a piece with turn tables.
    std::optional<Cell> doubled_pivot;

    const Cells& cubes(Pose pose) const { return orientations[pose.orientation].cubes; }
    Cells cells(Pose pose) const { return shifted(cubes(pose), pose.origin); }
};

// Whether the piece fits in the room in some orientation.
bool fits_room(const PieceDefinition& piece, RoomSize size);
// Whether the randomizer deals it: it fits, and is no longer than both the width and the depth.
bool dealt_in_room(const PieceDefinition& piece, RoomSize size);

// The piece must fit the room.
Shape make_shape(const PieceDefinition& piece, RoomSize size, Spawn spawn);
// `piece` is the one that the shape was made from.
void allow_half_turns(Shape& shape, const PieceDefinition& piece);

// The different ways in which `cubes` can lie, each normalised; the first is as given.
std::vector<Cells> distinct_orientations(const Cells& cubes);

// The pose after a move or turn, or none if the grid or the room refuses it.
std::optional<Pose> try_move(const Grid& grid, const Shape& shape, Pose pose, Cell step);
std::optional<Pose> try_turn(const Grid& grid, const Shape& shape, Pose pose, Turn turn, bool kicks);
// For one of turn_commands.
std::optional<Pose> try_turn(const Grid& grid, const Shape& shape, Pose pose, Command turn, bool kicks);
// For a move or a turn.
inline std::optional<Pose> steered(const Grid& grid, const Shape& shape, bool kicks, Pose pose, Command command) {
    if (const auto step = step_of(command)) return try_move(grid, shape, pose, *step);
    return try_turn(grid, shape, pose, command, kicks);
}
// Where a hard drop from `pose` ends.
Pose landed(const Grid& grid, const Shape& shape, Pose pose);

}  // namespace roomfall
