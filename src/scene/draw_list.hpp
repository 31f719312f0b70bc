#pragma once

#include "scene/look.hpp"
#include "scene/marks.hpp"

namespace roomfall::scene {

struct Light {
    bool on = true;
    vec3 position{0};
    Colour colour{1};

    friend bool operator==(const Light&, const Light&) = default;
};

// What stays the same while only the piece moves. The renderer keeps its picture until this changes.
struct Still {
    View view;
    vec3 extent{1};
    Colour background{0};
    Light light;
    Textures textures;
    bool textured = true;
    bool patterned = false;
    Mesh walls;
    Mesh floor;
    Mesh stack;
    float stack_alpha = 1;
    bool translucent = false;
    float unsettled = 0;  // From 1 to 0 as cubes sink after a wave.

    friend bool operator==(const Still&, const Still&) = default;
};

// One frame's picture, in the order drawn. What follows `still` is hidden by the stack but hides nothing by depth,
// so each list runs from far to near.
struct DrawList {
    Still still;
    Marks under;
    Faces cubes;             // Fading cubes and the piece.
    float cubes_hidden = 0;  // Their opacity where the stack is in front.
    Marks over;
};

}  // namespace roomfall::scene
