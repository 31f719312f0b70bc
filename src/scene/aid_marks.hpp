#pragma once

#include "scene/look.hpp"
#include "scene/marks.hpp"
#include "scene/readings.hpp"

// The marks that say where the piece is, where it lands, and what is wrong with the stack.
namespace roomfall::scene {

// The piece's outline on the floor and the far walls, and its landing height.
void draw_guides(Pen& pen, const Game& game, const Cells& ghost);
// Darkens the top of the stack straight under the piece.
void draw_shadow(Pen& pen, const Game& game);
void draw_ghost(Pen& pen, const Cells& ghost, Colour colour, float hidden);
void draw_completed(Pen& pen, const Erasure& erasure);
// Full units that wait for the end of a Freeze.
void draw_frozen(Pen& pen, const Erasure& erasure, int layers_shown);
void draw_new_holes(Pen& pen, const Cells& cells);
void draw_gaps(Pen& pen, const Cells& gaps, int layers_shown);
// The `prominent` least covered are drawn boldly and the next ones faintly.
void draw_holes(Pen& pen, const std::vector<Hole>& holes, int layers_shown, std::size_t prominent);
void draw_spawn_marker(Pen& pen, const Game& game);
// A better place for the piece.
void draw_suggestion(Pen& pen, const Cells& cells);
// Where it went instead.
void draw_played(Pen& pen, const Cells& cells);
// The cubes that lost the game.
void draw_blame(Pen& pen, const Cells& cells);

}  // namespace roomfall::scene
