#include "core/grid.hpp"

#include <algorithm>
#include <cassert>

namespace roomfall {

bool Grid::fits(std::span<const Cell> cubes, Cell origin) const {
    return std::all_of(cubes.begin(), cubes.end(), [&](Cell cube) { return node(origin + cube) == Node::Empty; });
}

int Grid::drop_distance(std::span<const Cell> cubes, Cell origin) const {
    assert(fits(cubes, origin));
    int distance = column_layers;
    for (const Cell cube : cubes) {
        const Cell cell = origin + cube;
        distance = std::min(distance, free_fall(column(cell.x, cell.z), cell.y));
    }
    return distance;
}

void Grid::erase(const Grid& erased) {
    assert(erased.size_ == size_);
    for (std::size_t i = 0; i < columns_.size(); ++i) columns_[i] = without_layers(columns_[i], erased.columns_[i]);
}

int Grid::top() const {
    Column any = 0;
    for (const Column column : columns_) any |= column;
    return stack_height(any);
}

int Grid::count() const {
    int cubes = 0;
    for (const Column column : columns_) cubes += cube_count(column);
    return cubes;
}

Cells Grid::cells(int from_layer) const {
    Cells cells;
    for_each([&](Cell cell) {
        if (cell.y >= from_layer) cells.push_back(cell);
    });
    return cells;
}

}  // namespace roomfall
