#include "core/geometry.hpp"

#include <algorithm>
#include <cassert>

namespace roomfall {

Box bounds(std::span<const Cell> cells) {
    assert(!cells.empty());
    Box box{cells.front(), cells.front()};
    for (const Cell cell : cells) {
        box.low = {std::min(box.low.x, cell.x), std::min(box.low.y, cell.y), std::min(box.low.z, cell.z)};
        box.high = {std::max(box.high.x, cell.x), std::max(box.high.y, cell.y), std::max(box.high.z, cell.z)};
    }
    return box;
}

Cells shifted(Cells cells, Cell by) {
    for (Cell& cell : cells) cell = cell + by;
    return cells;
}

Cells sorted(Cells cells) {
    std::sort(cells.begin(), cells.end());
    return cells;
}

Cells normalised(Cells cells) {
    const Cell low = bounds(cells).low;
    return sorted(shifted(std::move(cells), -low));
}

bool joined_face_to_face(std::span<const Cell> cells) {
    // The cells before `reached` are known to be joined to the first.
    Cells order(cells.begin(), cells.end());
    std::size_t reached = 1;
    for (std::size_t from = 0; from < reached && from < order.size(); ++from) {
        for (const Cell step : face_steps) {
            const auto next = std::find(order.begin() + static_cast<int>(reached), order.end(), order[from] + step);
            if (next != order.end()) std::swap(*next, order[reached++]);
        }
    }
    return reached >= order.size();
}

}  // namespace roomfall
