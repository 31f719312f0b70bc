#pragma once

#include "core/game.hpp"
#include "scene/look.hpp"
#include "ui/kit/canvas.hpp"

namespace roomfall::ui {

// A bar for each layer, in its colour and as long as it is full. Marks beside them show the piece and its ghost.
// Layers from `layers_shown` up are dimmed, as they are cut away.
void draw_gauge(Canvas& canvas, Rect area, const Game& game, const scene::Style& style, int layers_shown);

// The layer whose bar is at that height in the window.
int layer_at(const Gui& gui, Rect area, RoomSize size, float y);

}  // namespace roomfall::ui
