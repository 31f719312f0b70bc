#pragma once

#include <array>

#include "core/game.hpp"

namespace roomfall {

// From this tick on, both players are sent layers, ever more often and then ever more at once.
inline constexpr Tick overtime = 120 * ticks_per_second;
// Some rules let every piece erase, so that no layer ever rises. Such a round is drawn.
inline constexpr Tick longest_round = 600 * ticks_per_second;

// Those that every player is sent on this tick.
int overtime_layers(Tick tick);

// What passes between the two games of a round, just before they tick: the layers that each has sent, and the win
// once one has lost. Nothing passes at any other time, so it never matters whose commands came first.
// Returns what happened to each.
std::array<Events, 2> referee(Game& a, Game& b);

// The same for two games or more. Each player's layers go to the next one who is still in, and the last one in wins.
// What happens to each game is added to its place in `events`.
void referee(std::span<Game* const> games, std::span<Events> events);

}  // namespace roomfall
