#pragma once

#include "bot/model.hpp"
#include "bot/pit_inputs.hpp"
#include "bot/reach.hpp"
#include "bot/risk.hpp"

namespace roomfall::bot {

// `grid` must be three by three.
inline Pit pit_of(const Grid& grid) {
    Pit pit;
    std::copy_n(grid.columns().begin(), pit_columns, pit.begin());
    return pit;
}

// The risk of a 3x3 pit, from a small network. In so narrow a pit everything hangs on which pieces fit the surface
// exactly, and on which layers must go before a hole is open. No sum of local features knows that.
//
// The rows that the PitInputs pick are summed into the first layer, which serves tucks and straight drops alike.
// Each of those then has a head of its own: a second layer, and the sum of both layers' weighted units.
class PitNet {
public:
    static constexpr int first = 64;  // Units.
    static constexpr int second = 16;

    // Where a head's weights begin, from its own beginning.
    static constexpr int second_weights = 0;  // For each of its units, all the first layer's.
    static constexpr int first_outputs = second_weights + second * first;
    static constexpr int second_biases = first_outputs + first;
    static constexpr int second_outputs = second_biases + second;
    static constexpr int depth_outputs = second_outputs + second;  // Added to the risk, by PitInputs::depth.
    static constexpr int head_size = depth_outputs + pit_row::wide_counts;

    static constexpr int head(Reach reach) { return pit_row::count * first + static_cast<int>(reach) * head_size; }
    static constexpr int weight_count = pit_row::count * first + 2 * head_size;

    // The numbers that stand for 1: in a row or a unit, and in a head. The output counts doublings.
    static constexpr int row_unit = 128;
    static constexpr int head_unit = 1024;
    // A unit lies between 0 and this, and a weight no further from 0 than these. So no sum overflows.
    static constexpr int most_active = 8;
    static constexpr int heaviest_row = 5;
    static constexpr int heaviest_head = 31;

    // `model` must outlive this.
    PitNet(const Model& model, int usable_height, Reach reach, InstructionSet set = best_instruction_set())
        : model_(&model), usable_height_(usable_height), reach_(reach), set_(set) {}

    Risk risk(Pit pit) const;

private:
    const Model* model_;
    int usable_height_;
    Reach reach_;
    InstructionSet set_;
};

}  // namespace roomfall::bot
