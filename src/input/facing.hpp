#pragma once

#include <optional>

#include "core/command.hpp"
#include "input/action.hpp"

namespace roomfall::input {

// The side of the room that counts as the front. It turns the screen's directions into the room's.
class Facing {
public:
    // Follows a camera whose yaw is in degrees, 0 on the +z side and 90 on the +x side.
    // The side changes only well past the diagonal, so that a view near it does not flicker between two.
    void follow(float yaw);

    Cell toward_viewer() const;
    Cell right() const { return cross(up, toward_viewer()); }

    // For any action that steers.
    Command command_for(Action action) const;
    // The action that gives `command` from this side, if the layout has one.
    std::optional<Action> action_for(Command command, Layout layout) const;

    friend bool operator==(Facing, Facing) = default;

private:
    int quarter_ = 0;  // From 0 to 3.
};

}  // namespace roomfall::input
