#pragma once

#include "ui/kit/canvas.hpp"

namespace roomfall::ui {

// The picture and the word on a key of the touch deck. `unit` is the side of a small key.
void draw_touch_icon(Canvas& canvas, input::Action action, Rect face, float unit);

}  // namespace roomfall::ui
