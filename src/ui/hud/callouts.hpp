#pragma once

#include "scene/effects.hpp"
#include "ui/kit/canvas.hpp"

namespace roomfall::ui {

// The points of a wave or a spin, with a line for each thing that was notable about it. `at` is where it was made.
void draw_callout(Canvas& canvas, vec2 at, const scene::Popup& popup, bool reduced_motion);

}  // namespace roomfall::ui
