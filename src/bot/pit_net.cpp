#include "bot/pit_net.hpp"

#include <algorithm>
#include <cstring>

namespace roomfall::bot {
namespace {

// In a deeper pit, the model is shown the stack with this much room over it for as long as that is true,
constexpr int shown_room = 2;
// and each layer that has to be left out for that costs this.
constexpr Risk sunk_layer_risk = 3 * doubling;

// The windows of the first eight columns, a byte each, and of the ninth.
struct Windows {
    std::uint64_t eight = 0;
    std::uint64_t ninth = 0;

    void set(int column, Column window) { (column < 8 ? eight : ninth) |= window << 8 * (column % 8); }
    // A bit for each column.
    int layer(int y) const {
        constexpr std::uint64_t low_bits = 0x0101010101010101;
        constexpr std::uint64_t gather = 0x0102040810204080;
        return static_cast<int>((eight >> y & low_bits) * gather >> 56 | (ninth >> y & 1) << 8);
    }
};

// The rows for the squares and the lines. Unlike the others, they stay the same when one column grows a spike.
int* add_steps(std::span<const Column> stacks, int* row) {
    constexpr int steps = PitNet::steps;
    std::array<int, PitNet::columns> heights{};
    for (int i = 0; i < PitNet::columns; ++i) heights[i] = stack_height(stacks[i]);
    const auto step = [&](int from, int to) {
        return std::min(std::max(heights[to] - heights[from] + steps / 2, 0), steps - 1);
    };

    constexpr int centre = PitNet::columns / 2;
    int first = PitNet::square_rows;
    for (const int z : {-PitNet::side, PitNet::side}) {
        for (const int x : {-1, 1}) {
            *row++ = first + (step(centre, centre + x) * steps + step(centre, centre + z)) * steps +
                     step(centre, centre + x + z);
            first += steps * steps * steps;
        }
    }
    for (const auto& [along, across] : {std::pair(1, PitNet::side), std::pair(PitNet::side, 1)}) {
        for (const int middle : {centre - across, centre, centre + across}) {
            *row++ = first + step(middle, middle - along) * steps + step(middle, middle + along);
            first += steps * steps;
        }
    }
    return row;
}

// Eight weights that are added at once. Left to itself, g++ adds them one by one, five times slower.
using Lanes = Weight __attribute__((vector_size(16)));

std::array<Weight, PitNet::hidden> sum_of_rows(const Weight* weights, const PitNet::Inputs& inputs) {
    constexpr int lanes = sizeof(Lanes) / sizeof(Weight);
    std::array<Lanes, PitNet::hidden / lanes> parts{};
    for (const int row : inputs.rows) {
        for (std::size_t i = 0; i < parts.size(); ++i) {
            Lanes part;
            std::memcpy(&part, &weights[row * PitNet::hidden + i * lanes], sizeof part);
            parts[i] += part;
        }
    }
    std::array<Weight, PitNet::hidden> sums;
    std::memcpy(sums.data(), parts.data(), sizeof sums);
    return sums;
}

}  // namespace

PitNet::Inputs PitNet::inputs(const Grid& grid) const {
    const std::span<const Column> stacks = grid.columns();
    Column any = 0;
    for (int i = 0; i < columns; ++i) any |= stacks[i];
    const int spare = std::max(0, usable_height_ - model_->height);
    Inputs found;
    found.sunk = std::clamp(stack_height(any) + shown_room - model_->height, 0, spare);
    const int top = stack_height(any) - found.sunk;
    found.room = std::clamp(usable_height_ - spare - top, 0, most_room);

    int* row = found.rows.data();
    Windows windows;
    const int under_floor = std::max(0, window - top);
    const int under_window = found.sunk + std::max(0, top - window);
    for (int i = 0; i < columns; ++i) {
        const Column seen = stacks[i] >> under_window << under_floor | layers_below(under_floor);
        windows.set(i, seen);
        *row++ = column_rows + (i << window) + static_cast<int>(seen);
    }
    row = add_steps(stacks, row);
    int outline = 0;
    int spoilt = 0;
    for (int down = 0; down < window; ++down) {
        const int cubes = windows.layer(window - 1 - down);
        const int holes = cube_count(static_cast<Column>(outline & ~cubes));
        outline |= cubes;
        spoilt = spoilt << 1 | (holes != 0 ? 1 : 0);
        if (down < outlines) *row++ = outline_rows + (down << columns) + outline;
        if (down > 0) *row++ = hole_count_rows + down * columns + std::min(holes, columns - 1);
    }
    *row++ = spoilt_rows + spoilt;
    *row = room_rows + found.room;
    return found;
}

Risk PitNet::risk(const Grid& grid) const {
    const Inputs seen = inputs(grid);
    const Weight* const weights = model_->weights.data();
    const std::array<Weight, hidden> sums = sum_of_rows(weights, seen);
    Risk output = 0;
#pragma GCC unroll 1  // Unrolled, it is no longer done eight at a time.
    for (int i = 0; i < hidden; ++i) output += std::max<Weight>(sums[i], 0) * weights[output_weights + i];
    return output / (row_unit * output_unit / doubling) + weights[room_weights + seen.room] * (doubling / room_unit) +
           seen.sunk * sunk_layer_risk;
}

}  // namespace roomfall::bot
