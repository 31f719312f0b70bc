#include "scene/walls.hpp"
#include <algorithm>

namespace roomfall::scene {
namespace {

Faces back_board(const WallOptions& options) {
    const vec3 extent = extent_of(options.size);
    const auto height = static_cast<float>(options.size.height);
    const Colour colour = options.look.walls * 0.46F;
    return {box_face({0, 0, -1}, {extent.x, height, 0}, front_side, rgba(colour, 0.82F))};
}

constexpr int fading_layers = 3;

float wall_opacity(const WallOptions& options, float y) {
    const auto framed = static_cast<float>(options.framed);
    const float opacity = options.banded ? 0.92F : glm::mix(0.86F, 0.42F, y / framed);
    return options.framed < options.size.ceiling() ? opacity * std::min(1.F, (framed - y) / fading_layers) : opacity;
}

// Long, thin triangles are slow to draw, so a wall is cut into strips only where its colour changes.
int top_of_strip(const WallOptions& options, int y) {
    int top = options.banded || y == 0 ? y + 1 : options.framed;
    for (const int change :
         {options.size.height, options.framed < options.size.ceiling() ? options.framed - fading_layers : 0}) {
        if (change > y) top = std::min(top, change);
    }
    return top;
}

}  // namespace

Faces wall_faces(const WallOptions& options) {
    if (options.flat) return back_board(options);
    const vec3 extent = extent_of(options.size);
    Faces faces;
    for (const CubeSide& side : cube_sides) {
        if (side.normal.y != 0) continue;
        faces.push_back(box_face({0, -floor_thickness, 0}, {extent.x, 0, extent.z}, side,
                                 rgba(options.look.floor * (side.normal.x != 0 ? 0.6F : 0.78F))));
        // A wall is the far side of the room's box, moved across to look inward.
        const vec3 across = -to_vec(side.normal) * extent;
        const RoomSize size = options.size;
        for (int y = 0, top = 0; y < options.framed; y = top) {
            top = top_of_strip(options, y);
            Colour colour = options.look.walls * (side.normal.x != 0 ? 0.72F : 0.88F);
            if (options.banded) colour = glm::mix(colour, options.layers[y], 0.12F);
            if (y >= size.height) colour *= 0.6F;
            Face& face = faces.emplace_back(
                box_face(across + vec3(0, y, 0), across + vec3(extent.x, top, extent.z), side, rgba(colour)));
            for (Vertex& corner : face.corners) {
                const float up_the_wall = corner.position.y / extent.y;
                const float light = options.banded ? 0.85F + 0.15F * up_the_wall : 1 - 0.3F * up_the_wall;
                corner.shade = to_byte(corner.position.y == 0 ? light * 0.7F : light);
                corner.colour.a = to_byte(wall_opacity(options, corner.position.y));
            }
        }
    }
    return faces;
}

void draw_frame(Pen& pen, const Rules& rules, const RoomLook& look, bool in_danger) {
    const vec3 extent = extent_of(rules.size);
    const auto height = static_cast<float>(rules.size.height);
    const Colour colour = glm::mix(look.floor, white, 0.35F);
    const Ink edge{.fill = rgba(colour, 0.9F)};
    if (pen.view().straight_on) {
        const float out = 2 / pen.view().scale_at(extent);
        pen.line({-out, height, 1}, {-out, -2 * out, 1}, 3, edge);
        pen.line({extent.x + out, height, 1}, {extent.x + out, -2 * out, 1}, 3, edge);
        pen.line({-2 * out, -out, 1}, {extent.x + 2 * out, -out, 1}, 3, edge);
    } else {
        // Each edge stands just inside the room, clear of the wall that it borders.
        const vec3 low(0.02F);
        const bool whole = pen.view().layers >= extent.y;
        const vec3 high = vec3(extent.x, whole ? extent.y : pen.view().layers - fading_layers / 2.F, extent.z) - 0.02F;
        pen.ring(low, high, 1.5F, edge);
        for (const CubeSide& side : cube_sides) {
            const vec3 inward = to_vec(side.normal);
            const auto corner = [&](int u, int v) { return glm::mix(low, high, side.corner(u, v) - inward); };
            if (side.normal.y != 0 || !pen.view().sees(corner(0, 0), inward)) continue;
            if (whole) pen.line(corner(0, 0), corner(1, 0), 1.5F, edge);
            for (const int u : {0, 1}) pen.line(corner(u, 0), corner(u, 1), 1.2F, {.fill = rgba(colour, 0.5F)});
        }
    }
    if (in_danger) {
        const float limit = rules.top_out == TopOut::Layer ? height - 1 : height;
        const Ink red{.fill = rgba(ink::danger)};
        const vec3 low(0.03F, limit - 0.03F, 0.03F);
        const vec3 high(extent.x - low.x, low.y, extent.z - low.z);
        if (pen.view().straight_on) return pen.ring(low, high, 3, red);
        // On the far walls only, where it crosses no cube.
        for (const CubeSide& side : cube_sides) {
            const vec3 inward = to_vec(side.normal);
            const auto end = [&](int u) { return glm::mix(low, high, side.corner(u, 0) - inward); };
            if (side.normal.y == 0 && pen.view().sees(end(0), inward)) pen.line(end(0), end(1), 3, red);
        }
    }
}

}  // namespace roomfall::scene
