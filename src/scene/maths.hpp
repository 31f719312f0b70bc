#pragma once

#include <glm/common.hpp>
#include <glm/ext/vector_int4_sized.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include "core/grid.hpp"

// In the picture, the cell (x, y, z) fills the space from that point to (x + 1, y + 1, z + 1).
namespace roomfall::scene {

using glm::ivec2;
using glm::mat4;
using glm::vec2;
using glm::vec3;
using glm::vec4;

using Colour = vec3;
using Rgba = glm::u8vec4;

inline constexpr float floor_thickness = 0.35F;

inline constexpr Colour white{1, 1, 1};
inline constexpr Colour black{0, 0, 0};

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<float>(hex >> 16 & 255) / 255, static_cast<float>(hex >> 8 & 255) / 255,
            static_cast<float>(hex & 255) / 255};
}

inline std::uint8_t to_byte(float level) {
    return static_cast<std::uint8_t>(glm::round(glm::clamp(level, 0.F, 1.F) * 255));
}
inline Rgba rgba(Colour colour, float alpha = 1) {
    return {to_byte(colour.r), to_byte(colour.g), to_byte(colour.b), to_byte(alpha)};
}

inline Rgba faded(Rgba colour, float opacity) {
    colour.a = to_byte(static_cast<float>(colour.a) / 255 * opacity);
    return colour;
}

inline vec3 to_vec(Cell cell) { return {cell.x, cell.y, cell.z}; }
inline vec3 centre_of(Cell cell) { return to_vec(cell) + 0.5F; }
inline vec3 centre_of(const Box& box) { return (to_vec(box.low) + to_vec(box.high) + 1.F) / 2.F; }
inline vec3 extent_of(RoomSize size) { return {size.width, size.ceiling(), size.depth}; }
inline Cell cell_at(vec3 point) {
    const glm::ivec3 floored(glm::floor(point));
    return {floored.x, floored.y, floored.z};
}

// In pixels, from the window's top left.
struct Rect {
    vec2 low{0};
    vec2 high{0};

    static Rect nothing() { return {vec2(1e9F), vec2(-1e9F)}; }

    vec2 size() const { return high - low; }
    vec2 centre() const { return (low + high) / 2.F; }
    bool empty() const { return low.x >= high.x || low.y >= high.y; }
    bool contains(vec2 point) const {
        return point.x >= low.x && point.y >= low.y && point.x < high.x && point.y < high.y;
    }
    Rect with(vec2 point) const { return {glm::min(low, point), glm::max(high, point)}; }
    Rect with(const Rect& other) const { return {glm::min(low, other.low), glm::max(high, other.high)}; }
    Rect within(const Rect& other) const { return {glm::max(low, other.low), glm::min(high, other.high)}; }
    Rect grown(float by) const { return {low - by, high + by}; }
    bool overlaps(const Rect& other) const { return !within(other).empty(); }

    friend bool operator==(const Rect&, const Rect&) = default;
};

// The share of a gap that is left after `seconds`, if it halves every `half_life`.
inline float decay(float seconds, float half_life) { return std::exp2(-seconds / half_life); }

}  // namespace roomfall::scene
