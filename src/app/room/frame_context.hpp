#pragma once

#include "scene/maths.hpp"

namespace roomfall::app {

// One frame, as a screen sees it.
struct FrameContext {
    float seconds = 0;        // Since the last frame.
    float tick_fraction = 0;  // How much of the next tick has passed.
    scene::Rect area;         // What the panel leaves of the window.
    bool cards = true;        // False while the panel or a dialog has the keyboard, and hides the menus.
};

}  // namespace roomfall::app
