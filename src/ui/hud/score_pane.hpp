#pragma once

#include "core/game.hpp"
#include "play/round/ghost.hpp"
#include "ui/hud/hud_layout.hpp"
#include "ui/hud/statistics.hpp"
#include "ui/kit/canvas.hpp"
#include "ui/kit/medals.hpp"

// How a game stands.
namespace roomfall::ui {

// What a session adds to the game's own figures.
struct Standing {
    std::optional<Marks> marks;
    std::vector<Figure> figures;
    bool keeps_caption = false;  // Otherwise, in a low pane, the goal's words take its place.
};

// As HudExtras::score_height.
float score_height(const Game& game, const Standing& standing);

// The score, or the clock of a race.
std::string headline_of(const Gui& gui, const Game& game);
// That; the goal or the limit; and as many other figures as there is room for.
void draw_score(Canvas& canvas, Rect pane, const Game& game, std::string_view caption, const Standing& standing);
// Whether a pane of that size has room for the marks.
bool shows_marks(const Gui& gui, Rect pane);
// Toward a goal, those that have been missed are dimmed. In a game for points, those that are yet to be reached.
void draw_marks(Canvas& canvas, Rect line, Marks marks, const Game& game);

// How far the game is toward its goal or its limit. Where the bar is high enough, the figures are in it.
void draw_goal_bar(Canvas& canvas, Rect bar, const Game& game);

// The part of HudLayout::ghost that is left for the room.
Rect ghost_room(const Gui& gui, Rect pane);
// The ghost's name and the lead, round its room. With no place for that room, only the lead.
void draw_lead(Gui& gui, const HudLayout& layout, std::string_view name, play::Lead lead);

}  // namespace roomfall::ui
