#pragma once

#include <ostream>

#include "core/command.hpp"
#include "core/erasure.hpp"

// How a failing test shows the rules' values.
namespace roomfall {

inline std::ostream& operator<<(std::ostream& out, Cell cell) {
    return out << '(' << cell.x << ", " << cell.y << ", " << cell.z << ')';
}

inline std::ostream& operator<<(std::ostream& out, RoomSize size) {
    return out << size.width << 'x' << size.depth << 'x' << size.height << '+' << size.headroom;
}

inline std::ostream& operator<<(std::ostream& out, Command command) { return out << name_of(command); }

inline std::ostream& operator<<(std::ostream& out, Unit unit) {
    if (unit.kind == UnitKind::Plane) return out << "plane " << unit.y;
    return out << (unit.kind == UnitKind::XLine ? "X-line at z " : "Z-line at x ") << unit.at << ", y " << unit.y;
}

// A line for each layer, from the top; in each, the rows from the back.
inline std::ostream& operator<<(std::ostream& out, const Grid& grid) {
    for (int y = grid.top() - 1; y >= 0; --y) {
        out << '\n';
        for (int z = 0; z < grid.size().depth; ++z) {
            for (int x = 0; x < grid.size().width; ++x) out << (grid.full({x, y, z}) ? '#' : '.');
            out << ' ';
        }
    }
    return out;
}

}  // namespace roomfall
