#pragma once

#include "core/game.hpp"
#include "play/round/ghost.hpp"
#include "ui/hud/hud_layout.hpp"
#include "ui/kit/canvas.hpp"

// How a game stands.
namespace roomfall::ui {

// The score, or the clock of a race; the goal or the limit; and as many other figures as there is room for.
void draw_score(Canvas& canvas, Rect pane, const Game& game, std::string_view caption);

// How far the game is toward its goal or its limit. Where the bar is high enough, the figures are in it.
void draw_goal_bar(Canvas& canvas, Rect bar, const Game& game);

// The part of HudLayout::ghost that is left for the room.
Rect ghost_room(const Gui& gui, Rect pane);
// The ghost's name and the lead, round its room. With no place for that room, only the lead.
void draw_lead(Gui& gui, const HudLayout& layout, std::string_view name, play::Lead lead);
// As in "1.3 s ahead".
std::string lead_words(const Gui& gui, play::Lead lead);

}  // namespace roomfall::ui
