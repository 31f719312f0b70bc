#pragma once

#include "scene/scene.hpp"
#include "ui/kit/canvas.hpp"

// The little of the display that a stranger can read in a small picture.
namespace roomfall::ui {

// What the display leaves of `area`.
Rect room_in_clip(const Gui& gui, Rect area);
// The score or the clock under `caption`, the callouts, and a Freeze while it lasts.
void draw_clip_display(Gui& gui, Rect area, const Game& game, const scene::Scene& scene, std::string_view caption);
// The game's name, in the lower left corner.
void draw_signature(Gui& gui, Rect area);

}  // namespace roomfall::ui
