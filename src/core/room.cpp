#include "core/room.hpp"

#include <algorithm>
#include <cassert>

namespace roomfall {

Grid Room::rubble() const {
    Grid found(size());
    grid_.for_each([&](Cell cell) {
        if (paint(cell).piece == Paint::rubble) found.fill(cell);
    });
    return found;
}

void Room::fill(Cell cell, Paint paint) {
    assert(size().contains(cell));
    grid_.fill(cell);
    paints_[index(cell)] = paint;
}

void Room::clear(Cell cell) {
    grid_.clear(cell);
    paints_[index(cell)] = {};
}

void Room::lift() {
    assert(grid_.top() < size().ceiling());
    for (Column& column : grid_.columns()) column <<= 1;
    // The top of each column is Empty, and so has the paint that the floor of the next one needs.
    std::rotate(paints_.begin(), paints_.end() - 1, paints_.end());
}

void Room::erase(const Grid& erased) {
    for (int z = 0; z < size().depth; ++z) {
        for (int x = 0; x < size().width; ++x) {
            const Column gone = erased.column(x, z);
            if (gone == 0) continue;
            Paint* const paints = &paints_[index({x, 0, z})];
            const int top = stack_height(grid_.column(x, z));
            int kept = lowest_layer(gone);
            for (int y = kept; y < top; ++y) {
                if (!has_layer(gone, y)) paints[kept++] = paints[y];
            }
            while (kept < top) paints[kept++] = {};
        }
    }
    grid_.erase(erased);
}

}  // namespace roomfall
