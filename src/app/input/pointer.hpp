#pragma once

#include <optional>

#include "app/room/gesture.hpp"
#include "input/input_event.hpp"
#include "scene/maths.hpp"

namespace roomfall::app {

// Tells clicks from drags. A press that has once become a drag never ends as a click.
class Pointer {
public:
    scene::vec2 position() const { return position_; }

    // `covered` says that a card is under the pointer.
    std::optional<Gesture> move(scene::vec2 to, bool covered, float slack);
    std::optional<Gesture> button(input::PointerButton change, bool covered);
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
