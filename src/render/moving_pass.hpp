#pragma once

#include "render/cube_shader.hpp"
#include "render/damage.hpp"

namespace roomfall::render {

// Adds where the marks and loose cubes differ between two lists that share a view.
void add_changes(Damage& damage, const scene::DrawList& before, const scene::DrawList& after);

// All that a list covers, its still part too.
Rect extent_of(const scene::DrawList& list);

// Draws a room's marks and loose cubes. It reads the stack's depth and leaves it as it is, to serve the next frame too.
class MovingPass {
public:
    MovingPass();

    void draw(Tools& tools, const scene::DrawList& list, const Damage& damage);

private:
    void draw_marks(Tools& tools, const scene::Marks& marks, const scene::View& view, const Damage& damage);
    void draw_cubes(Tools& tools, const scene::DrawList& list, const Damage& damage);

    Geometry marks_;
    Geometry cubes_ = make_face_geometry();
};

}  // namespace roomfall::render
