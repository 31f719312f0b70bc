#pragma once

#include <optional>
#include "scene/look.hpp"
#include "scene/marks.hpp"

namespace roomfall::scene {

struct Light {
    bool on = true;
    vec3 position{0};
    Colour colour{1};

    friend bool operator==(const Light&, const Light&) = default;
};

// What is behind the rooms.
struct Backdrop {
    Colour colour{0};  // Where there is no sky.
    std::optional<formats::Sky> sky;
    std::optional<formats::Sky> last_sky;  // It shows through the other by `leaving`.
    float leaving = 0;
    float seconds = 0;  // The sky's own time. It stands still unless the picture is lavish.
    vec4 wash{0};       // The colour that takes the place of all others, and how far.
    vec4 rim{0};        // The colour round the window's edge, and how strong it is.

    friend bool operator==(const Backdrop&, const Backdrop&) = default;
};

// What stays the same while only the piece moves. The renderer keeps its picture until this changes.
struct Still {
    View view;
    vec3 extent{1};
    Backdrop backdrop;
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
    float drained = 0;    // From 0 to 1 as the colour leaves a lost game.
    float gloss = 0.5F;
    bool lavish = false;
    std::vector<vec3> piece;  // The centres of its cubes, if the picture is lavish, for their shadow.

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
