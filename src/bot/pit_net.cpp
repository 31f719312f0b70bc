#include "bot/pit_net.hpp"

#include <limits>

#include "bot/simd.hpp"

namespace roomfall::bot {
namespace {

// In a deeper pit, the model is shown the stack with this much room over it for as long as that is true,
constexpr int shown_room = 2;
// and each layer that has to be left out for that costs this.
constexpr Risk sunk_layer_risk = 3 * doubling;

constexpr Weight full_unit = PitNet::most_active * PitNet::row_unit;

static_assert(pit_row::most_picked * PitNet::heaviest_row * PitNet::row_unit <= std::numeric_limits<Weight>::max());
static_assert(std::int64_t{PitNet::first + 1} * full_unit * PitNet::heaviest_head * PitNet::head_unit <=
              std::numeric_limits<std::int32_t>::max());

using FirstLayer = std::array<Weight, PitNet::first>;

[[gnu::always_inline]] inline void add_rows(const Weight* rows, const PitInputs& inputs, FirstLayer& units) {
    constexpr int lanes = vector_bytes / sizeof(Weight);
    constexpr int parts = PitNet::first / lanes;
    std::array<Vector<Weight>, parts> sums;
    for (int i = 0; i < parts; ++i) sums[i] = load(rows + *inputs.begin() * PitNet::first + i * lanes);
    for (const int row : std::span(inputs.begin() + 1, inputs.end())) {
        for (int i = 0; i < parts; ++i) sums[i] += load(rows + row * PitNet::first + i * lanes);
    }
    for (int i = 0; i < parts; ++i) {
        const Vector<Weight> positive = sums[i] > 0 ? sums[i] : 0;
        store(&units[i * lanes], positive < full_unit ? positive : full_unit);
    }
}

[[gnu::always_inline]] inline std::int32_t weighted(const FirstLayer& units, const Weight* weights) {
    std::int32_t sum = 0;
#pragma GCC unroll 4  // Unrolled further, g++ no longer multiplies many at a time.
    for (int i = 0; i < PitNet::first; ++i) sum += units[i] * weights[i];
    return sum;
}

}  // namespace

Risk PitNet::risk(Pit pit) const {
    return run_with(set_, [&](auto /*set*/) ROOMFALL_INLINED {
        const int spare = std::max(0, usable_height_ - model_->height);
        int sunk = 0;
        if (spare > 0) {
            Column any = 0;
            for (const Column column : pit) any |= column;
            sunk = std::clamp(stack_height(any) + shown_room - model_->height, 0, spare);
            for (Column& column : pit) column >>= sunk;
        }
        const PitInputs inputs(pit, usable_height_ - spare);
        FirstLayer units;
        add_rows(model_->weights.data(), inputs, units);

        const Weight* const weights = &model_->weights[head(reach_)];
        std::array<std::int32_t, second> sums;
        for (int i = 0; i < second; ++i) sums[i] = weighted(units, weights + second_weights + i * first);
        std::int32_t from_second = 0;
#pragma GCC unroll 2
        for (int i = 0; i < second; ++i) {
            const std::int32_t sum = std::max(0, sums[i] + weights[second_biases + i] * row_unit) / head_unit;
            from_second += std::min<std::int32_t>(sum, full_unit) * weights[second_outputs + i];
        }
        std::int64_t output = std::int64_t{weighted(units, weights + first_outputs)} + from_second;
        output += std::int64_t{weights[depth_outputs + inputs.depth()]} * row_unit;
        return static_cast<Risk>(output / (row_unit * head_unit / doubling)) + sunk * sunk_layer_risk;
    });
}

}  // namespace roomfall::bot
