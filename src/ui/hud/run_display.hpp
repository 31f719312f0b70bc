#pragma once

#include "play/round/run.hpp"
#include "ui/kit/canvas.hpp"

namespace roomfall::ui {

// A mark for each puzzle of a timed run, across `line`: solved, not solved, in hand or still to come.
void draw_legs(Canvas& canvas, Rect line, const play::Run& run, const Game& in_hand, bool over = false);

}  // namespace roomfall::ui
