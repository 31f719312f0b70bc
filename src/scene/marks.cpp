#include "scene/marks.hpp"

#include <algorithm>

namespace roomfall::scene {

void Pen::quad(const Quad& corners, Ink ink) {
    ink.border_width *= line_scale_;
    marks_.push_back({corners, ink});
}

void Pen::side(vec3 low, vec3 high, const CubeSide& side, Ink ink) {
    Quad corners{};
    for (int i = 0; i < 4; ++i) corners[i] = low + (high - low) * side.corner(quad_corners[i][0], quad_corners[i][1]);
    quad(corners, ink);
}

void Pen::box(vec3 low, vec3 high, Ink ink) {
    for (const CubeSide& each : cube_sides) {
        if (view_.sees(low + (high - low) * each.corner(0, 0), to_vec(each.normal))) side(low, high, each, ink);
    }
}

void Pen::cube(Cell cell, float size, Ink ink) { box(centre_of(cell) - size / 2, centre_of(cell) + size / 2, ink); }

void Pen::shell(Cells cells, Ink ink, float shading) {
    std::stable_sort(cells.begin(), cells.end(), [&](Cell a, Cell b) {
        return glm::distance(centre_of(a), view_.eye) > glm::distance(centre_of(b), view_.eye);
    });
    for (const Cell cell : cells) {
        for (const CubeSide& each : cube_sides) {
            const vec3 normal = to_vec(each.normal);
            if (!view_.sees(centre_of(cell) + normal / 2.F, normal)) continue;
            if (std::find(cells.begin(), cells.end(), cell + each.normal) != cells.end()) continue;
            const float dark = std::abs(glm::dot(normal, view_.right)) * 0.5F + (normal.y > 0 ? 0 : 0.5F);
            Ink shaded = ink;
            shaded.fill = Rgba(vec3(ink.fill) * (1 - shading * dark), ink.fill.a);
            // A hair outside the cell, so that it never fights with a face in the same plane.
            side(to_vec(cell) + normal * 0.01F, to_vec(cell) + 1.F + normal * 0.01F, each, shaded);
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

void Pen::outline(const std::vector<Quad>& quads, float width, Colour colour, float hidden) {
    std::vector<std::pair<vec3, vec3>> edges;
    for (const Quad& corners : quads) {
        for (int i = 0; i < 4; ++i) {
            const vec3 from = corners[i];
            const vec3 to = corners[(i + 1) % 4];
            const auto shared = [&](const auto& edge) {
                return glm::distance(edge.first + edge.second, from + to) < 0.1F;
            };
            if (std::erase_if(edges, shared) == 0) edges.emplace_back(from, to);
        }
    }
    for (const auto& [fill, wide] : {std::pair(rgba(black, 0.8F), width + 3), std::pair(rgba(colour), width)}) {
        for (const auto& [from, to] : edges) {
            const vec3 overlap = glm::normalize(to - from) * span_of(wide / 2, from);
            line(from - overlap, to + overlap, wide, {.fill = fill, .hidden = hidden});
        }
    }
}

void Pen::ring(vec3 low, vec3 high, float width, Ink ink) {
    if (view_.straight_on) {
        line({low.x, low.y, high.z}, {high.x, low.y, high.z}, width, ink);
        return;
    }
    const Quad corners{low, {high.x, low.y, low.z}, {high.x, low.y, high.z}, {low.x, low.y, high.z}};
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
