#include "core/referee.hpp"

namespace roomfall {
namespace {

// The gap starts at 15 seconds and is a second shorter each time, down to 2. Then every fifth wave is a layer more.
int overtime_layers(Tick tick) {
    constexpr Tick shortest_gap = 2 * ticks_per_second;
    constexpr Tick waves_a_layer = 5;
    Tick left = tick - overtime;
    for (Tick gap = 15 * ticks_per_second; left > 0 && gap > shortest_gap; gap -= ticks_per_second) left -= gap;
    if (left < 0 || left % shortest_gap != 0) return 0;
    return 1 + static_cast<int>(left / shortest_gap / waves_a_layer);
}

}  // namespace

std::array<Events, 2> referee(Game& a, Game& b) {
    if (a.ended() || b.ended()) return {a.outlast(), b.outlast()};
    if (a.ticks() >= longest_round) return {a.time_out(), b.time_out()};
    const int for_both = overtime_layers(a.ticks());
    const int from_a = a.take_sent();
    const int from_b = b.take_sent();
    return {a.threaten(from_b + for_both), b.threaten(from_a + for_both)};
}

}  // namespace roomfall
