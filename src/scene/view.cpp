#include "scene/view.hpp"

#include <glm/matrix.hpp>

namespace roomfall::scene {

vec2 View::project(vec3 point) const {
    const vec4 clip = clip_from_room * vec4(point, 1);
    return (vec2(clip) / clip.w + 1.F) * vec2(window) / 2.F;
}

Rect View::project(vec3 low, vec3 high) const {
    Rect rect = Rect::nothing();
    for (int corner = 0; corner < 8; ++corner) {
        rect = rect.with(project(glm::mix(low, high, vec3(corner & 1, corner >> 1 & 1, corner >> 2))));
    }
    return rect;
}

float View::scale_at(vec3 point) const { return glm::distance(project(point), project(point + right)); }

bool View::sees(vec3 point, vec3 normal) const {
    return straight_on ? normal.z > 0.5F : glm::dot(eye - point, normal) > 0;
}

Pick pick(const View& view, vec2 pixel, const Grid& grid) {
    const mat4 room_from_clip = glm::inverse(view.clip_from_room);
    const auto unproject = [&](float depth) {
        const vec4 point = room_from_clip * vec4(pixel / vec2(view.window) * 2.F - 1.F, depth, 1);
        return vec3(point) / point.w;
    };
    const vec3 near = unproject(-1);
    const vec3 far = unproject(1);

    // A few thousand short steps for each move of the mouse cost less than the code for an exact walk.
    constexpr float step = 0.02F;
    const auto steps = static_cast<int>(glm::distance(near, far) / step);
    std::optional<Cell> last_empty;
    for (int i = 0; i < steps; ++i) {
        const Cell cell = cell_at(glm::mix(near, far, static_cast<float>(i) / static_cast<float>(steps)));
        const Node node = grid.node(cell);
        if (node == Node::Empty) {
            last_empty = cell;
        } else if (node == Node::Full) {
            return {cell,
                    last_empty};  // With none before it, this is the outside of the stack, seen through a near wall.
        } else if (last_empty) {
            break;
        }
    }
    return {std::nullopt, last_empty};
}

}  // namespace roomfall::scene
