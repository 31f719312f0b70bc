#pragma once

#include "input/input_event.hpp"
#include "scene/camera.hpp"

namespace roomfall::app {

// What the mouse or a finger did over the scene.
struct Gesture {
    enum class Kind : std::uint8_t { Hover, Away, Drag, Click, Wheel, Tap };

    Kind kind = Kind::Hover;
    scene::vec2 at{0};
    scene::vec2 by{0};  // A drag's pixels, or in y the wheel's notches.
    input::MouseButton button = input::MouseButton::Left;
};

}  // namespace roomfall::app
