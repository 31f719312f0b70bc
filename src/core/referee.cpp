#include "core/referee.hpp"

namespace roomfall {
namespace {

// The gap starts at 15 seconds and is a second shorter each time, down to 2.
bool overtime_layer_due(Tick tick) {
    constexpr Tick shortest_gap = 2 * ticks_per_second;
    Tick left = tick - overtime;
    for (Tick gap = 15 * ticks_per_second; left > 0 && gap > shortest_gap; gap -= ticks_per_second) left -= gap;
    return left >= 0 && left % shortest_gap == 0;
}

}  // namespace

std::array<Events, 2> referee(Game& a, Game& b) {
    if (a.ended() || b.ended()) return {a.outlast(), b.outlast()};
    const int for_both = overtime_layer_due(a.ticks()) ? 1 : 0;
    const int from_a = a.take_sent();
    const int from_b = b.take_sent();
    return {a.threaten(from_b + for_both), b.threaten(from_a + for_both)};
}

}  // namespace roomfall
