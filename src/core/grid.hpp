#pragma once

#include <span>
#include <vector>

#include "core/column.hpp"
#include "core/geometry.hpp"

namespace roomfall {

struct RoomSize {
    int width = 15;
    int depth = 10;
    int height = 20;
    int headroom = 0;  // Layers over `height` that a piece may pass through.

    constexpr int ceiling() const { return height + headroom; }
    constexpr bool one_deep() const { return depth == 1; }
    constexpr int columns() const { return width * depth; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < ceiling() && cell.z >= 0 && cell.z < depth;
    }
    friend constexpr bool operator==(const RoomSize&, const RoomSize&) = default;
};

enum class Node : std::uint8_t { Empty, Full, Out };

// A set of a room's cells, one word for each column.
class Grid {
public:
    explicit Grid(RoomSize size) : size_(size), columns_(size.columns()) {}

    const RoomSize& size() const { return size_; }

    Column column(int x, int z) const { return columns_[z * size_.width + x]; }
    Column& column(int x, int z) { return columns_[z * size_.width + x]; }
    // Row by row: x runs fastest.
    std::span<const Column> columns() const { return columns_; }
    std::span<Column> columns() { return columns_; }

    Node node(Cell cell) const {
        if (!size_.contains(cell)) return Node::Out;
        return has_layer(column(cell.x, cell.z), cell.y) ? Node::Full : Node::Empty;
    }
    bool full(Cell cell) const { return node(cell) == Node::Full; }
    void fill(Cell cell) { column(cell.x, cell.z) |= layer_bit(cell.y); }
    void clear(Cell cell) { column(cell.x, cell.z) &= ~layer_bit(cell.y); }

    // Whether each of `cubes`, shifted by `origin`, is on an Empty node.
    bool fits(std::span<const Cell> cubes, Cell origin) const;
    // Layers that cubes which fit can fall together.
    int drop_distance(std::span<const Cell> cubes, Cell origin) const;

    // Takes out the cells of `erased` and lets each column sink over them.
    void erase(const Grid& erased);

    // One more than the highest layer with a cube; 0 when empty.
    int top() const;
    int count() const;
    Cells cells(int from_layer = 0) const;

    // Calls visit(cell) for each cell in the set.
    template <typename Visit>
    void for_each(Visit&& visit) const {
        for (int z = 0; z < size_.depth; ++z) {
            for (int x = 0; x < size_.width; ++x) {
                for_each_layer(column(x, z), [&](int y) { visit(Cell{x, y, z}); });
            }
        }
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    RoomSize size_;
    std::vector<Column> columns_;
};

}  // namespace roomfall
