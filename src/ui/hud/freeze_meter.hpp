#pragma once

#include "core/game.hpp"
#include "scene/readings.hpp"
#include "ui/kit/canvas.hpp"

namespace roomfall::ui {

// Of the whole pane. In a lower place it is only a bar.
inline constexpr float freeze_pane_height = 88;

// The charge, and the key once it is full. During a Freeze: the pieces and the time that are left, and what it is
// worth.
void draw_freeze_meter(Canvas& canvas, Rect place, const Game& game, const scene::Worth& worth, bool steering);

}  // namespace roomfall::ui
