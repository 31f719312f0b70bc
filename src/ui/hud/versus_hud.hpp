#pragma once

#include <array>
#include <optional>

#include "core/game.hpp"
#include "ui/kit/canvas.hpp"

// What two rooms side by side add to the display.
namespace roomfall::ui {

// A block for each holed layer that is coming: hollow while it is only announced, and solid once it can rise.
void draw_threats(Canvas& canvas, Rect meter, const Game& game);

struct Scoreboard {
    std::array<std::string, 2> names;
    std::array<std::optional<int>, 2> wins;  // None for a side that has only words.
    int wins_needed = 0;                     // 0 shows no rounds.
    Tick ticks = 0;
};

// What the scoreboard leaves of `area`.
Rect under_scoreboard(const Gui& gui, Rect area);
// The places of the two rooms, under the scoreboard. A person who plays the bot gets the larger one.
std::array<Rect, 2> versus_areas(const Gui& gui, Rect area, bool first_larger);
// Along the top of `area`.
void draw_scoreboard(Gui& gui, Rect area, const Scoreboard& board);
// Over a room whose round has ended.
void draw_verdict(Gui& gui, Rect room, const Game& game, const Game& rival);
void draw_verdict(Gui& gui, Rect room, Phrase verdict, bool won, const Game& game);

}  // namespace roomfall::ui
