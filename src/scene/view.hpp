#pragma once

#include <optional>

#include "scene/maths.hpp"

namespace roomfall::scene {

// How the room maps to the window in one frame.
struct View {
    mat4 clip_from_room{1};  // Clip y runs down the window, as pixels do.
    vec3 eye{0};
    vec3 right{1, 0, 0};
    vec3 upward{0, 1, 0};
    ivec2 window{1, 1};
    bool straight_on = false;      // A one-deep room, drawn without perspective.
    float layers = column_layers;  // That are framed, from the floor.

    vec2 project(vec3 point) const;
    Rect project(vec3 low, vec3 high) const;
    // The pixels that one cube's edge covers at `point`.
    float scale_at(vec3 point) const;
    // Whether a face at `point` shows its `normal` side.
    bool sees(vec3 point, vec3 normal) const;
    // Looking down so steeply that a solid piece would hide where it lands.
    bool from_above() const { return upward.y < 0.42F; }

    friend bool operator==(const View&, const View&) = default;
};

// What is under a pixel.
struct Pick {
    std::optional<Cell> cube;
    std::optional<Cell> empty;  // In front of that cube, or of the floor or a far wall.

    std::optional<Cell> cell() const { return empty ? empty : cube; }
};
Pick pick(const View& view, vec2 pixel, const Grid& grid);

}  // namespace roomfall::scene
