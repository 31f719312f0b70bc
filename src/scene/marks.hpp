#pragma once

#include <array>
#include <vector>

#include "scene/face.hpp"

namespace roomfall::scene {

struct Ink {
    Rgba fill{0};
    Rgba border{0};
    float border_width = 0;  // In pixels.
    float hidden = 0;        // Its opacity where the stack is in front of it.

    friend bool operator==(const Ink&, const Ink&) = default;
};

using Quad = std::array<vec3, 4>;

// An unlit quadrilateral with a border and smooth edges. Every aid and effect is made of these.
struct Mark {
    Quad corners;
    Ink ink;

    friend bool operator==(const Mark&, const Mark&) = default;
};
using Marks = std::vector<Mark>;

// Adds marks to a list, as one view needs them.
class Pen {
public:
    Pen(Marks& marks, const View& view, float line_scale) : marks_(marks), view_(view), line_scale_(line_scale) {}

    const View& view() const { return view_; }

    // The length in the room that looks as long at `point` as that many thin lines are wide.
    float span_of(float pixels, vec3 point) const { return pixels * line_scale_ / view_.scale_at(point); }

    void quad(const Quad& corners, Ink ink);
    void side(vec3 low, vec3 high, const CubeSide& side, Ink ink);
    // The sides that face the eye.
    void box(vec3 low, vec3 high, Ink ink);
    // A box about the cell's centre, `size` cubes wide.
    void cube(Cell cell, float size, Ink ink);
    // The outer sides of a group of cells that face the eye, from far to near. Each is darker by up to `shading`, as if
    // it were lit.
    void shell(Cells cells, Ink ink, float shading = 0);
    // `width` is in pixels; the ink's fill is its colour.
    void line(vec3 from, vec3 to, float width, Ink ink);
    // The edges that no two of the quads share, in `colour` on a dark line.
    void outline(const std::vector<Quad>& quads, float width, Colour colour, float hidden);
    // The four level edges of a box's bottom.
    void ring(vec3 low, vec3 high, float width, Ink ink);
    // These two always face the eye; `radius` is in cubes.
    void diamond(vec3 centre, float radius, Ink ink);
    void cross(vec3 centre, float radius, float width, Ink ink);

private:
    Marks& marks_;
    const View& view_;
    float line_scale_;
};

}  // namespace roomfall::scene
