#pragma once

#include <vector>

#include "core/grid.hpp"

namespace roomfall {

// What a cube remembers of where it came from. A look turns it into a colour.
struct Paint {
    static constexpr std::uint8_t rubble = 254;  // Of a holed layer, or to be dug out.
    static constexpr std::uint8_t no_piece = 255;

    std::uint8_t piece = no_piece;  // Its shape's number, modulo `rubble`.
    std::uint8_t random = 0;        // Drawn for this cube alone.

    friend bool operator==(Paint, Paint) = default;
};

// The cubes at rest, with their paint.
class Room {
public:
    explicit Room(RoomSize size) : grid_(size), paints_(size.columns() * size.ceiling()) {}

    const RoomSize& size() const { return grid_.size(); }
    const Grid& grid() const { return grid_; }
    Paint paint(Cell cell) const { return paints_[index(cell)]; }
    // The cubes of holed layers, and those that are to be dug out.
    Grid rubble() const;

    void fill(Cell cell, Paint paint);
    void clear(Cell cell);
    // Lifts every cube by one layer, which there must be room for, and leaves the floor empty.
    void lift();
    // As Grid::erase; the cubes that sink keep their paint.
    void erase(const Grid& erased);

    friend bool operator==(const Room&, const Room&) = default;

private:
    int index(Cell cell) const { return (cell.z * size().width + cell.x) * size().ceiling() + cell.y; }

    Grid grid_;
    std::vector<Paint> paints_;  // Default on Empty nodes, so that rooms that look equal are equal.
};

}  // namespace roomfall
