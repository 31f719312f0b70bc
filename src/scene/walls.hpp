#pragma once

#include "core/rules.hpp"
#include "scene/look.hpp"
#include "scene/marks.hpp"

namespace roomfall::scene {

struct WallOptions {
    RoomSize size;
    RoomLook look;
    LayerColours layers{};
    int framed = 0;       // Layers. Under the ceiling, the walls fade out there.
    bool banded = false;  // Each layer is tinted with its colour, to show depth from above.
    bool flat = false;

    friend bool operator==(const WallOptions&, const WallOptions&) = default;
};

// The inside of all four walls, which are translucent, and the edge of the floor. Those that face away are not drawn,
// so none hides the room.
Faces wall_faces(const WallOptions& options);

// The room's edges, and the line that the stack must stay under.
void draw_frame(Pen& pen, const Rules& rules, const RoomLook& look, bool in_danger);

}  // namespace roomfall::scene
