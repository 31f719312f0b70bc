#pragma once

#include <algorithm>
#include <vector>

#include "core/command.hpp"
#include "core/shape.hpp"

namespace roomfall::test {

// Sorted, and each once.
inline std::vector<Cells> in_order(std::vector<Cells> places) {
    for (Cells& cells : places) std::sort(cells.begin(), cells.end());
    std::sort(places.begin(), places.end(), [](const Cells& a, const Cells& b) {
        return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
    });
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return places;
}

// Every pose at rest, by trying each command from each pose with the game's own functions:
// the oracle for the bot's move generation, and its benchmark's baseline.
inline std::vector<Pose> plain_rests(const Grid& grid, const Shape& shape, Pose from, bool kicks) {
    const RoomSize room = grid.size();
    std::vector<char> seen(shape.orientations.size() * room.columns() * room.ceiling());
    std::vector<Pose> waiting;
    const auto visit = [&](std::optional<Pose> pose) {
        if (!pose) return false;
        const Cell corner = pose->origin + shape.orientations[pose->orientation].box.low;
        char& mark =
            seen[((pose->orientation * room.ceiling() + corner.y) * room.depth + corner.z) * room.width + corner.x];
        if (mark == 0) waiting.push_back(*pose);
        mark = 1;
        return true;
    };
    std::vector<Pose> rests;
    visit(from);
    while (!waiting.empty()) {
        const Pose pose = waiting.back();
        waiting.pop_back();
        if (!visit(try_move(grid, shape, pose, -up))) rests.push_back(pose);
        for (const Command move : side_moves) visit(try_move(grid, shape, pose, step_of(move).value_or(Cell{})));
        for (const Turn turn : all_turns) visit(try_turn(grid, shape, pose, turn, kicks));
    }
    return rests;
}

inline std::vector<Cells> plain_resting_cells(const Grid& grid, const Shape& shape, Pose from, bool kicks) {
    std::vector<Cells> places;
    for (const Pose pose : plain_rests(grid, shape, from, kicks)) places.push_back(shape.cells(pose));
    return in_order(std::move(places));
}

}  // namespace roomfall::test
