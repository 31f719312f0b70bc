#pragma once

#include <optional>

#include "input/signal.hpp"
#include "scene/maths.hpp"

namespace roomfall::app {

// What the mouse or a finger did over the scene.
struct Gesture {
    enum class Kind : std::uint8_t { Hover, Away, Drag, Click, Wheel, Tap };

    Kind kind = Kind::Hover;
    scene::vec2 at{0};
    scene::vec2 by{0};  // A drag's pixels, or in y the wheel's notches.
    input::MouseButton button = input::MouseButton::Left;
};

// Tells clicks from drags. A press that has once become a drag never ends as a click.
class Pointer {
public:
    scene::vec2 position() const { return position_; }

    // `covered` says that a card is under the pointer.
    std::optional<Gesture> move(scene::vec2 to, bool covered, float slack);
    std::optional<Gesture> button(input::signal::PointerButton change, bool covered);
    void release() { press_.reset(); }

private:
    struct Press {
        input::MouseButton button;
        scene::vec2 at;
        bool on_card = false;
        bool dragging = false;
    };

    scene::vec2 position_{-1};
    bool known_ = false;
    std::optional<Press> press_;
};

}  // namespace roomfall::app
