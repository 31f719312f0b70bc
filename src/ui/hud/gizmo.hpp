#pragma once

#include "input/facing.hpp"
#include "scene/view.hpp"
#include "ui/kit/canvas.hpp"

// What the steering keys do, drawn where the player is looking.
namespace roomfall::ui {

vec2 gizmo_size(const Gui& gui);
// Three cubes, each with the arc of one axis and a key at either end. `low` is its top left.
void draw_gizmo(Canvas& canvas, Rect place, const scene::View& view, input::Facing facing);

// The four move keys as arrows that lie on the floor's plane, in front of the room.
void draw_floor_arrows(Canvas& canvas, vec2 centre, const scene::View& view, input::Facing facing);

}  // namespace roomfall::ui
