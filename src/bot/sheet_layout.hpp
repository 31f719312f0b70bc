#pragma once

#include <algorithm>

#include "core/grid.hpp"

namespace roomfall::bot {

// Where the words are in tables that have one for each (x, z) of a room, row after row. The rows and the tables lie in
// margins, so a step or a kick is only an offset, and one that leaves the room ends in a margin.
struct SheetLayout {
    RoomSize room;
    int sheets = 0;
    Cell margin{1, 0, 1};
    int row = 0;     // The words from one row to the next,
    int pitch = 0;   // and from one sheet to the next.
    int extent = 0;  // Whole runs, up to the room's last column.
    // Before the first sheet and after the last. Two kicks in a row stay in the words, but perhaps not in a margin.
    int ends = 0;

    bool serves(RoomSize other, int count, Cell reach) const {
        return other == room && count <= sheets && reach.x <= margin.x && reach.z <= margin.z;
    }
    // One that serves those too, for working on `run` words at once.
    SheetLayout widened(RoomSize other, int count, Cell reach, int run) const {
        const auto whole_runs = [run](int words) { return (words + run - 1) / run * run; };
        SheetLayout wider{
            other, std::max(sheets, count), {std::max(margin.x, reach.x), 0, std::max(margin.z, reach.z)}};
        wider.row = other.width + wider.margin.x;
        wider.pitch = whole_runs(wider.offset(0, other.depth + wider.margin.z));
        wider.extent = whole_runs(wider.offset(other.width, other.depth - 1));
        wider.ends = whole_runs(2 * wider.offset(wider.margin.x, wider.margin.z));
        return wider;
    }

    int offset(int x, int z) const { return z * row + x; }
    int first(int sheet) const { return ends + sheet * pitch; }
    int words() const { return first(sheets) + ends; }
};

}  // namespace roomfall::bot
