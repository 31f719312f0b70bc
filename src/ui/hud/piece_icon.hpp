#pragma once

#include "input/facing.hpp"
#include "ui/kit/canvas.hpp"

namespace roomfall::ui {

// A fixed, slanting view for small drawings. Points are given as right, up and toward the viewer.
vec2 slanted(scene::vec3 point);

// Cubes as the viewer at `facing` would see them, in the middle of `box` and `most_cube` pixels each at most.
void draw_cubes(Canvas& canvas, Rect box, const Cells& cubes, input::Facing facing, scene::Colour colour,
                float most_cube);

// The same for a one-deep room: its own tiles, straight on. `tile` may be null.
void draw_tiles(Canvas& canvas, Rect box, const Cells& cubes, const scene::ImagePtr& tile, scene::Colour colour,
                float most_cube);

}  // namespace roomfall::ui
