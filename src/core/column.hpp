#pragma once

#include <bit>
#include <cstdint>

namespace roomfall {

// The nodes over one (x, z): bit y is set where there is a cube.
using Column = std::uint64_t;

inline constexpr int column_layers = 64;

constexpr Column layer_bit(int y) { return Column{1} << y; }

// Layers 0 to y - 1, for y up to and including 64.
constexpr Column layers_below(int y) { return y >= column_layers ? ~Column{0} : layer_bit(y) - 1; }

constexpr bool has_layer(Column column, int y) { return (column >> y & 1) != 0; }
constexpr int cube_count(Column column) { return std::popcount(column); }
constexpr int lowest_layer(Column column) { return std::countr_zero(column); }
constexpr int stack_height(Column column) { return column_layers - std::countl_zero(column); }
constexpr Column covered_holes(Column column) { return ~column & layers_below(stack_height(column)); }

// Layers that a cube at `y` falls before it meets the column's cubes or the floor.
constexpr int free_fall(Column column, int y) { return y - stack_height(column & layers_below(y)); }

// Takes the `erased` layers out; each cube sinks by the number taken from under it.
constexpr Column without_layers(Column column, Column erased) {
    while (erased != 0) {
        const Column under = layers_below(stack_height(erased) - 1);
        column = (column & under) | (column >> 1 & ~under);
        erased &= under;
    }
    return column;
}

// Calls visit(y) for each set layer, from the lowest.
template <typename Visit>
constexpr void for_each_layer(Column column, Visit&& visit) {
    for (; column != 0; column &= column - 1) visit(lowest_layer(column));
}

}  // namespace roomfall
