#pragma once

#include <array>

#include "bot/model.hpp"
#include "bot/risk.hpp"

namespace roomfall::bot {

// The risk of a 3x3 pit, from a small network that sees the top layers of the stack whole.
// In so narrow a pit everything hangs on which pieces fit the surface exactly, and no sum of local features knows that.
//
// Each input picks one row of weights. The rows are summed, negative sums count as zero, and the sums are weighted.
class PitNet {
public:
    static constexpr int side = 3;
    static constexpr int columns = side * side;
    static constexpr int window = 6;        // Layers seen, from the top of the stack down.
    static constexpr int outlines = 4;      // Of those, the ones whose outline from above is an input.
    static constexpr int most_room = 20;    // More free layers than this are all alike.
    static constexpr int squares = 4;       // Of 2x2 columns, each an input by the steps between them,
    static constexpr int lines = 2 * side;  // as is each line of three.
    static constexpr int steps = 7;         // From three down to three up.
    static constexpr int hidden = 32;

    // Where each kind of input's rows begin.
    static constexpr int column_rows = 0;
    static constexpr int outline_rows = column_rows + columns * (1 << window);
    static constexpr int square_rows = outline_rows + outlines * (1 << columns);
    static constexpr int line_rows = square_rows + squares * steps * steps * steps;
    static constexpr int hole_count_rows = line_rows + lines * steps * steps;
    static constexpr int spoilt_rows = hole_count_rows + window * columns;
    static constexpr int room_rows = spoilt_rows + (1 << window);
    static constexpr int rows = room_rows + most_room + 1;

    // Where the weights that follow the rows begin.
    static constexpr int output_weights = rows * hidden;
    static constexpr int room_weights = output_weights + hidden;  // Added to the risk, by the free layers.
    static constexpr int weight_count = room_weights + most_room + 1;

    // The weights that stand for 1. The output and the room weights count doublings.
    static constexpr int row_unit = 128;
    static constexpr int output_unit = 1024;
    static constexpr int room_unit = 256;

    struct Inputs {
        std::array<int, columns + outlines + squares + lines + window - 1 + 2> rows;
        int room = 0;
        int sunk = 0;  // Layers left out at the bottom, in a pit that is deeper than the model's.
    };

    // `model` must outlive this.
    PitNet(const Model& model, int usable_height) : model_(&model), usable_height_(usable_height) {}

    Inputs inputs(const Grid& grid) const;
    Risk risk(const Grid& grid) const;

private:
    const Model* model_;
    int usable_height_;
};

}  // namespace roomfall::bot
