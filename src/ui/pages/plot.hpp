#pragma once

#include <span>

#include "play/scores/progress.hpp"
#include "ui/kit/canvas.hpp"

namespace roomfall::ui {

// A dot for each game, evenly spaced in the order played, and a line for the best so far. There must be one.
void draw_plot(Canvas& canvas, Rect area, std::span<const play::Try> tries, bool by_time);

// A round step that parts 0 to `most` into five bands or fewer. For a time, both are in ticks.
std::int64_t axis_step(std::int64_t most, bool by_time);

}  // namespace roomfall::ui
