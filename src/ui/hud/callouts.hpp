#pragma once

#include <span>

#include "scene/effects.hpp"
#include "ui/kit/canvas.hpp"

namespace roomfall::ui {

// Of the place for them, where there is room.
inline constexpr float callouts_height = 150;

struct Callouts {
    std::span<const scene::Popup> popups;
    std::string world;  // Its title, in a game that passes through several.
    bool danger = false;
    bool reduced_motion = false;
};

// What was notable about the last wave, and its points; a new speed; and danger. They keep to `place`, clear of the
// stack.
void draw_callouts(Canvas& canvas, Rect place, const Callouts& callouts);

}  // namespace roomfall::ui
