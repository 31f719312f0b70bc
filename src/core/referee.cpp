#include "core/referee.hpp"

#include <algorithm>

namespace roomfall {

// The gap starts at 15 seconds and is a second shorter each time, down to 2. Then every fifth wave is a layer more.
int overtime_layers(Tick tick) {
    constexpr Tick shortest_gap = 2 * ticks_per_second;
    constexpr Tick waves_a_layer = 5;
    Tick left = tick - overtime;
    for (Tick gap = 15 * ticks_per_second; left > 0 && gap > shortest_gap; gap -= ticks_per_second) left -= gap;
    if (left < 0 || left % shortest_gap != 0) return 0;
    return 1 + static_cast<int>(left / shortest_gap / waves_a_layer);
}

void referee(std::span<Game* const> games, std::span<Events> events) {
    const auto note = [&](std::size_t player, const Events& more) {
        events[player].insert(events[player].end(), more.begin(), more.end());
    };
    const auto still_in = [](const Game* game) { return !game->ended(); };
    const auto last = std::find_if(games.rbegin(), games.rend(), still_in);
    if (last == games.rend()) return;
    const bool alone = std::count_if(games.begin(), games.end(), still_in) == 1;
    const Tick now = (*last)->ticks();
    if (alone || now >= longest_round) {
        for (std::size_t i = 0; i < games.size(); ++i) note(i, alone ? games[i]->outlast() : games[i]->time_out());
        return;
    }
    const int for_all = overtime_layers(now);
    int passing = (*last)->take_sent();
    for (std::size_t i = 0; i < games.size(); ++i) {
        if (!still_in(games[i])) continue;
        note(i, games[i]->threaten(passing + for_all));
        passing = games[i]->take_sent();
    }
}

std::array<Events, 2> referee(Game& a, Game& b) {
    std::array<Events, 2> events;
    referee(std::array{&a, &b}, events);
    return events;
}

}  // namespace roomfall
