#pragma once

#include "scene/look.hpp"
#include "scene/marks.hpp"
#include "scene/palette.hpp"
#include "scene/readings.hpp"

// The marks that say where the piece is, where it lands, and what is wrong with the stack.
namespace roomfall::scene {

// The piece's lanes on the floor.
void draw_guides(Pen& pen, const Game& game);
// Darkens the top of the stack straight under the piece.
void draw_shadow(Pen& pen, const Game& game);
// From under the piece down to its ghost, with a bead for each layer that it has to fall.
void draw_plumb_line(Pen& pen, const Game& game, const Cells& ghost, vec3 drawn_off_by);
// Once the piece has `landed` it covers its ghost, and only a rim is left.
void draw_ghost(Pen& pen, const Cells& ghost, Colour colour, bool landed, float hidden);
// The ghost from above: the outline of its top.
void draw_footprint(Pen& pen, const Cells& ghost);
void draw_completed(Pen& pen, const Erasure& erasure);
// Full units that wait for the end of a Freeze.
void draw_frozen(Pen& pen, const Erasure& erasure, int layers_shown);
// On the ghost's top, where the stack cannot hide it: a cross for each column in which it would cover a cell.
void draw_new_holes(Pen& pen, const Cells& ghost, const Cells& new_holes);
void draw_gaps(Pen& pen, const Cells& gaps, int layers_shown);
// A dark plate on top of each one's column, edged in the colour of its layer. While the stack is `seen_through`, there
// is a box in each too, on a stalk.
void draw_holes(Pen& pen, const std::vector<Hole>& holes, const LayerColours& layers, int layers_shown,
                bool seen_through);
void draw_spawn_marker(Pen& pen, const Game& game, float lowered);
// A better place for the piece.
void draw_suggestion(Pen& pen, const Cells& cells);
// Where it went instead.
void draw_played(Pen& pen, const Cells& cells);
// The cubes that lost the game.
void draw_blame(Pen& pen, const Cells& cells);

}  // namespace roomfall::scene
