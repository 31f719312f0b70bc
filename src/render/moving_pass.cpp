#include "render/moving_pass.hpp"

#include <cstddef>

namespace roomfall::render {
namespace {

using scene::Face;
using scene::Mark;
using scene::View;

struct MarkVertex {
    scene::vec3 position;
    scene::Rgba fill;
    scene::Rgba border;
    scene::vec4 shape;
};

Rect covered(const Mark& mark, const View& view) {
    Rect rect = Rect::nothing();
    for (const scene::vec3 corner : mark.corners) rect = rect.with(view.project(corner));
    return rect.grown(1);
}

Rect covered(const Face& face, const View& view) {
    Rect rect = Rect::nothing();
    for (const scene::Vertex& corner : face.corners) rect = rect.with(view.project(corner.position));
    return rect.grown(1);
}

void draw_in(const Damage& damage, const Geometry& geometry, bool hidden) {
    glDepthFunc(hidden ? GL_GREATER : GL_LEQUAL);
    for (const Rect& rect : damage.rects()) {
        set_scissor(rect);
        geometry.draw_quads();
    }
}

}  // namespace

void add_changes(Damage& damage, const scene::DrawList& before, const scene::DrawList& after) {
    const auto bounds = [&](const auto& item) { return covered(item, after.still.view); };
    damage.add_changes(before.under, after.under, bounds);
    damage.add_changes(before.cubes, after.cubes, bounds);
    damage.add_changes(before.over, after.over, bounds);
    if (before.cubes_hidden != after.cubes_hidden) damage.add_all();
}

Rect extent_of(const scene::DrawList& list) {
    const View& view = list.still.view;
    Rect extent = view.project({0, -scene::floor_thickness, 0}, list.still.extent).grown(1);
    for (const scene::Marks* marks : {&list.under, &list.over}) {
        for (const Mark& mark : *marks) extent = extent.with(covered(mark, view));
    }
    for (const Face& face : list.cubes) extent = extent.with(covered(face, view));
    return extent;
}

MovingPass::MovingPass()
    : marks_(sizeof(MarkVertex), {{3, GL_FLOAT, false, offsetof(MarkVertex, position)},
                                  {4, GL_UNSIGNED_BYTE, true, offsetof(MarkVertex, fill)},
                                  {4, GL_UNSIGNED_BYTE, true, offsetof(MarkVertex, border)},
                                  {4, GL_FLOAT, false, offsetof(MarkVertex, shape)}}) {}

void MovingPass::draw(Tools& tools, const scene::DrawList& list, const Damage& damage) {
    glEnable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_SCISSOR_TEST);
    glDepthMask(GL_FALSE);
    draw_marks(tools, list.under, list.still.view, damage);
    draw_cubes(tools, list, damage);
    draw_marks(tools, list.over, list.still.view, damage);
    glDepthMask(GL_TRUE);
}

void MovingPass::draw_marks(Tools& tools, const scene::Marks& marks, const View& view, const Damage& damage) {
    std::vector<MarkVertex> vertices;
    for (const bool hidden : {true, false}) {
        vertices.clear();
        for (const Mark& mark : marks) {
            if ((hidden && mark.ink.hidden == 0) || (!damage.all() && !damage.touches(covered(mark, view)))) continue;
            for (int i = 0; i < 4; ++i) {
                const auto [u, v] = scene::quad_corners[i];
                vertices.push_back({mark.corners[i], mark.ink.fill, mark.ink.border,
                                    scene::vec4(2 * u - 1, 2 * v - 1, mark.ink.border_width, mark.ink.hidden)});
            }
        }
        if (vertices.empty()) continue;
        const Program& program = tools.programs.use("mark");
        program.set("u_clip_from_room", view.clip_from_room);
        program.set("u_hidden", hidden ? 1.F : 0.F);
        marks_.set_vertices<MarkVertex>(vertices);
        marks_.set_first_quads(vertices.size() / 4);
        draw_in(damage, marks_, hidden);
    }
}

void MovingPass::draw_cubes(Tools& tools, const scene::DrawList& list, const Damage& damage) {
    scene::Faces faces;
    std::copy_if(list.cubes.begin(), list.cubes.end(), std::back_inserter(faces),
                 [&](const Face& face) { return damage.touches(covered(face, list.still.view)); });
    if (faces.empty()) return;
    cubes_.set_vertices<Face>(faces);
    cubes_.set_first_quads(faces.size());
    const Program& program = use_cube_shader(tools, list.still, Surface::LooseCubes);
    draw_in(damage, cubes_, false);
    if (list.cubes_hidden == 0 || list.still.view.straight_on) return;
    program.set("u_opacity", list.cubes_hidden);
    draw_in(damage, cubes_, true);
}

}  // namespace roomfall::render
