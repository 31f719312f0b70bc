#include "core/spin.hpp"

#include <algorithm>

namespace roomfall {

Spin spin_of(const Grid& grid, std::span<const Cell> cells, LastTurn turn) {
    if (cells.size() != 4) return Spin::None;
    const auto has = [&](Cell cell) { return std::find(cells.begin(), cells.end(), cell) != cells.end(); };
    const auto taken = [&](Cell cell) { return grid.node(cell) != Node::Empty ? 1 : 0; };
    for (const Cell middle : cells) {
        for (const Cell stem : face_steps) {
            const Cell arm = cross(step_along(turn.axis), stem);
            if (arm == Cell{} || !has(middle + stem) || !has(middle + arm) || !has(middle - arm)) continue;
            const int in_front = taken(middle + stem + arm) + taken(middle + stem - arm);
            const int behind = taken(middle - stem + arm) + taken(middle - stem - arm);
            if (in_front + behind < 3) return Spin::None;
            return in_front == 2 || turn.far_kick ? Spin::Full : Spin::Mini;
        }
    }
    return Spin::None;
}

}  // namespace roomfall
