#include "scene/marks.hpp"

#include <algorithm>

namespace roomfall::scene {

void Pen::quad(const std::array<vec3, 4>& corners, Ink ink) {
    ink.border_width *= line_scale_;
    marks_.push_back({corners, ink});
}

void Pen::side(vec3 low, vec3 high, const CubeSide& side, Ink ink) {
    std::array<vec3, 4> corners{};
    for (int i = 0; i < 4; ++i) corners[i] = low + (high - low) * side.corner(quad_corners[i][0], quad_corners[i][1]);
    quad(corners, ink);
}

void Pen::box(vec3 low, vec3 high, Ink ink) {
    for (const CubeSide& each : cube_sides) {
        if (view_.sees(low + (high - low) * each.corner(0, 0), to_vec(each.normal))) side(low, high, each, ink);
    }
}

void Pen::cube(Cell cell, float size, Ink ink) { box(centre_of(cell) - size / 2, centre_of(cell) + size / 2, ink); }

void Pen::shell(const Cells& cells, Ink ink) {
    for (const Cell cell : cells) {
        for (const CubeSide& each : cube_sides) {
            const vec3 normal = to_vec(each.normal);
            if (!view_.sees(centre_of(cell) + normal / 2.F, normal)) continue;
            if (std::find(cells.begin(), cells.end(), cell + each.normal) != cells.end()) continue;
            // A hair outside the cell, so that it never fights with a face in the same plane.
            side(to_vec(cell) + normal * 0.01F, to_vec(cell) + 1.F + normal * 0.01F, each, ink);
        }
    }
}

void Pen::line(vec3 from, vec3 to, float width, Ink ink) {
    const vec2 along = view_.project(to) - view_.project(from);
    if (glm::length(along) < 0.5F) return;
    // The soft edge takes half a pixel from each side.
    const vec2 aside = glm::normalize(vec2(-along.y, along.x)) * (width * line_scale_ + 1) / 2.F;
    const vec3 direction = view_.right * aside.x - view_.upward * aside.y;
    const vec3 at_from = direction / view_.scale_at(from);
    const vec3 at_to = direction / view_.scale_at(to);
    quad({from - at_from, to - at_to, to + at_to, from + at_from}, ink);
}

void Pen::ring(vec3 low, vec3 high, float width, Ink ink) {
    if (view_.straight_on) {
        line({low.x, low.y, high.z}, {high.x, low.y, high.z}, width, ink);
        return;
    }
    const std::array<vec3, 4> corners{low, {high.x, low.y, low.z}, {high.x, low.y, high.z}, {low.x, low.y, high.z}};
    for (int i = 0; i < 4; ++i) line(corners[i], corners[(i + 1) % 4], width, ink);
}

void Pen::diamond(vec3 centre, float radius, Ink ink) {
    const vec3 right = view_.right * radius;
    const vec3 upward = view_.upward * radius;
    quad({centre - right, centre + upward, centre + right, centre - upward}, ink);
}

void Pen::cross(vec3 centre, float radius, float width, Ink ink) {
    for (const vec3 arm : {view_.right + view_.upward, view_.right - view_.upward}) {
        line(centre - arm * radius, centre + arm * radius, width, ink);
    }
}

}  // namespace roomfall::scene
