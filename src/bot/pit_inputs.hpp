#pragma once

#include <algorithm>
#include <array>

#include "bot/instruction_set.hpp"
#include "core/column.hpp"

namespace roomfall::bot {

inline constexpr int pit_side = 3;
inline constexpr int pit_columns = pit_side * pit_side;

// The columns of a 3x3 pit, in a Grid's order.
using Pit = std::array<Column, pit_columns>;

// What a PitNet is told of a pit. Each fact about it picks one row of weights; these are where each kind begins.
// The floor is the top of the lowest column, and a spoilt layer is one with a hole in it.
namespace pit_row {

inline constexpr int patterns = 1 << pit_columns;
inline constexpr int rises = 6;         // Of a column over the floor, the last standing for all greater ones.
inline constexpr int skin = 4;          // The nodes under a column's top cube that are seen one by one.
inline constexpr int steps = 7;         // From one column to another: from three down to three up.
inline constexpr int dug = 3;           // The highest spoilt layers, whose digging out is reckoned.
inline constexpr int counted = 8;       // The layers, from the highest spoilt one down, whose holes are counted apart.
inline constexpr int counts = 8;        // Of a small count, the last standing for all greater ones,
inline constexpr int wide_counts = 24;  // and of a larger one.
inline constexpr int hatches = 2;       // The layers under the ceiling, where pieces appear and turn.

inline constexpr int column = 0;                                       // By its rise and its skin.
inline constexpr int square = column + (pit_columns * rises << skin);  // Of 2x2 columns, by the steps from the centre.
inline constexpr int line = square + 4 * steps * steps * steps;        // Of three, by the steps from its middle.
// Of each layer over the floor, seen from above: one that is spoilt, one that lies on the highest holes, or another.
inline constexpr int outline = line + 2 * pit_side * steps * steps;
inline constexpr int holes = outline + 3 * patterns;  // Where those of a dug layer are.
// For a dug layer: its depth, and the layers to erase before it is open, with those that they wait for in turn.
inline constexpr int digging = holes + dug * patterns;
inline constexpr int burden = digging + dug * counts * counts;          // Its holes, and the cubes over them.
inline constexpr int hole_count = burden + dug * counts * wide_counts;  // Of a counted layer,
inline constexpr int deep_holes = hole_count + counted * counts;        // and of all those under them.
inline constexpr int spoilt_count = deep_holes + wide_counts;
inline constexpr int headroom = spoilt_count + wide_counts;  // The free layers over the whole stack.
inline constexpr int hatch = headroom + wide_counts;         // The outline of one.
inline constexpr int count = hatch + hatches * patterns;

inline constexpr int most_picked = pit_columns + 4 + 2 * pit_side + (rises - 1) + 3 * dug + counted + 3 + hatches;

}  // namespace pit_row

class PitInputs {
public:
    // `ceiling` is the height that the stack may safely have.
    [[gnu::always_inline]] PitInputs(const Pit& pit, int ceiling) {
        Column any = 0;
        Column spoilt = 0;
        floor_ = column_layers;
        for (int i = 0; i < pit_columns; ++i) {
            heights_[i] = stack_height(pit[i]);
            floor_ = std::min(floor_, heights_[i]);
            holes_[i] = covered_holes(pit[i]);
            any |= pit[i];
            spoilt |= holes_[i];
        }
        const int top = stack_height(any);
        add_columns();
        add_steps();
        const Column lid = add_holes(pit, spoilt);
        add_outlines(pit, top, spoilt, lid);
        add(pit_row::headroom + wide_level(ceiling - top));
        for (int y = std::max(0, ceiling - pit_row::hatches); y < std::min(top, ceiling); ++y) {
            add(pit_row::hatch + (ceiling - 1 - y) * pit_row::patterns + outline_at(y));
        }
        depth_ = wide_level(ceiling - floor_);
    }

    const int* begin() const { return rows_.data(); }
    const int* end() const { return rows_.data() + size_; }
    // From the ceiling to the floor, as one of the wide_counts.
    int depth() const { return depth_; }

private:
    // Eight layers of each column, from which whole layers can be read.
    class Window {
    public:
        [[gnu::always_inline]] Window(const Pit& pit, int bottom) : ninth_(pit[8] >> bottom) {
            for (int i = 0; i < 8; ++i) eight_ |= (pit[i] >> bottom & 0xff) << 8 * i;
        }
        // A bit for each column.
        int layer(int y) const {
            constexpr std::uint64_t low_bits = 0x0101010101010101;
            constexpr std::uint64_t gather = 0x0102040810204080;
            return static_cast<int>((eight_ >> y & low_bits) * gather >> 56 | (ninth_ >> y & 1) << 8);
        }

    private:
        std::uint64_t eight_ = 0;  // A byte each.
        std::uint64_t ninth_;
    };

    static constexpr int level(int count) { return std::clamp(count, 0, pit_row::counts - 1); }
    static constexpr int wide_level(int count) { return std::clamp(count, 0, pit_row::wide_counts - 1); }

    void add(int row) { rows_[size_++] = row; }

    int outline_at(int y) const {
        int outline = 0;
        for (int i = 0; i < pit_columns; ++i) outline |= (heights_[i] > y ? 1 : 0) << i;
        return outline;
    }

    [[gnu::always_inline]] void add_columns() {
        using namespace pit_row;
        for (int i = 0; i < pit_columns; ++i) {
            // The top cube is shifted out at the top, and its skin comes down from there.
            const Column under_top = holes_[i] << 1 << ((column_layers - heights_[i]) % column_layers);
            const int rise = std::min(heights_[i] - floor_, rises - 1);
            add(column + ((i * rises + rise) << skin) + static_cast<int>(under_top >> (column_layers - skin)));
        }
    }

    [[gnu::always_inline]] void add_steps() {
        using namespace pit_row;
        const auto step = [&](int from, int to) ROOMFALL_INLINED {
            return std::min(std::max(heights_[to] - heights_[from] + steps / 2, 0), steps - 1);
        };
        constexpr int centre = pit_columns / 2;
        for (int corner = 0; corner < 4; ++corner) {
            const int x = corner % 2 * 2 - 1;
            const int z = (corner / 2 * 2 - 1) * pit_side;
            add(square + ((corner * steps + step(centre, centre + x)) * steps + step(centre, centre + z)) * steps +
                step(centre, centre + x + z));
        }
        for (int i = 0; i < 2 * pit_side; ++i) {
            const int along = i < pit_side ? 1 : pit_side;
            const int middle = centre + (i % pit_side - 1) * (pit_side / along);
            add(line + (i * steps + step(middle, middle - along)) * steps + step(middle, middle + along));
        }
    }

    // Returns the layers that lie on the highest holes.
    [[gnu::always_inline]] Column add_holes(const Pit& pit, Column spoilt) {
        using namespace pit_row;
        add(spoilt_count + wide_level(cube_count(spoilt)));
        if (spoilt == 0) return 0;
        const int highest = stack_height(spoilt) - 1;
        const int bottom = std::max(0, highest + 1 - counted);
        const Window window(holes_, bottom);
        int deeper = 0;
        for (const Column in_column : holes_) deeper += cube_count(in_column & layers_below(bottom));
        add(deep_holes + wide_level(deeper));

        std::array<int, dug> layers{};
        std::array<Column, dug> lids{};
        int rank = 0;
        for (int y = highest; y >= bottom; --y) {
            const int pattern = window.layer(y - bottom);
            const int holes_in_layer = level(cube_count(static_cast<Column>(pattern)));
            add(hole_count + (highest - y) * counts + holes_in_layer);
            if (rank == dug || pattern == 0) continue;
            int cubes_over = 0;
            for_each_layer(static_cast<Column>(pattern), [&](int i) ROOMFALL_INLINED {
                lids[rank] |= pit[i] >> y << y;
                cubes_over += cube_count(pit[i] >> y);
            });
            for (int higher = 0; higher < rank; ++higher) {
                lids[rank] |= has_layer(lids[rank], layers[higher]) ? lids[higher] : 0;
            }
            add(holes + rank * patterns + pattern);
            add(digging + (rank * counts + level(floor_ - y + counts / 2 - 1)) * counts +
                level(cube_count(lids[rank]) - 1));
            add(burden + (rank * counts + holes_in_layer) * wide_counts + wide_level(cubes_over));
            layers[rank++] = y;
        }
        return lids[0];
    }

    [[gnu::always_inline]] void add_outlines(const Pit& pit, int top, Column spoilt, Column lid) {
        Pit shadows;
        for (int i = 0; i < pit_columns; ++i) shadows[i] = pit[i] | holes_[i];
        const Window window(shadows, floor_ % column_layers);
        for (int y = floor_; y < std::min(top, floor_ + pit_row::rises - 1); ++y) {
            const int kind = has_layer(spoilt, y) ? 0 : has_layer(lid, y) ? 1 : 2;
            add(pit_row::outline + kind * pit_row::patterns + window.layer(y - floor_));
        }
    }

    std::array<int, pit_columns> heights_;
    Pit holes_;
    int floor_;
    int depth_;
    std::array<int, pit_row::most_picked> rows_;
    int size_ = 0;
};

}  // namespace roomfall::bot
