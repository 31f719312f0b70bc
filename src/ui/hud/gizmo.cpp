#include "ui/hud/gizmo.hpp"

#include <vector>

#include "scene/face.hpp"

namespace roomfall::ui {
namespace {

using input::Action;
using scene::to_vec;
using scene::vec3;

constexpr float glyph_width = 64;
constexpr float glyph_height = 66;

// The camera's directions, with a pitch at which three sides of a cube show and no arc is seen edge on.
struct Glance {
    vec3 right;
    vec3 upward;

    vec2 operator()(vec3 point) const { return {glm::dot(point, right), -glm::dot(point, upward)}; }
    bool sees(vec3 normal) const { return glm::dot(glm::cross(right, upward), normal) > 0; }
};

Glance glance_for(const scene::View& view, input::Facing facing) {
    const vec3 toward = to_vec(facing.toward_viewer());
    const vec3 right = to_vec(facing.right());
    const float lean = glm::dot(view.right, toward) > 0.05F ? -0.5F : 0.5F;
    const vec3 level = glm::normalize(toward + right * lean);
    const vec3 across = glm::cross(vec3(0, 1, 0), level);
    const vec3 backward = glm::normalize(level + vec3(0, view.from_above() ? 1.5F : 0.6F, 0));
    return {across, glm::cross(backward, across)};
}

void draw_cube(Canvas& canvas, vec2 centre, float size, const Glance& glance) {
    for (const scene::CubeSide& side : scene::cube_sides) {
        if (!glance.sees(to_vec(side.normal))) continue;
        std::array<vec2, 4> corners{};
        for (int i = 0; i < 4; ++i) {
            corners[i] =
                centre + glance(side.corner(scene::quad_corners[i][0], scene::quad_corners[i][1]) - 0.5F) * size;
        }
        canvas.polygon(corners, scene::rgba(scene::rgb(0x8d9bc8) * (side.normal.y > 0    ? 1
                                                                    : side.normal.x != 0 ? 0.55F
                                                                                         : 0.72F)));
    }
}

// An arc through `middle`, with an arrowhead and a key at each end. `ahead` is where the first action takes that point.
struct Arc {
    vec3 middle;
    vec3 ahead;
    std::array<Action, 2> actions;
    Rgba colour;
};

void draw_arc(Canvas& canvas, vec2 centre, const Glance& glance, const Arc& arc) {
    const Gui& gui = canvas.gui();
    const auto point = [&](float angle) {
        return centre + glance(arc.middle * std::cos(angle) + arc.ahead * std::sin(angle)) * gui.px(16);
    };
    constexpr float reach = 1.15F;
    std::vector<vec2> points;
    for (int i = -5; i <= 5; ++i) points.push_back(point(reach * static_cast<float>(i) / 5));
    canvas.path(points, arc.colour, 2 * gui.scale());
    for (const int end : {0, 1}) {
        const float angle = end == 0 ? reach : -reach;
        const vec2 heading = glm::normalize(point(angle * 1.05F) - point(angle));
        canvas.arrowhead(point(angle), heading, gui.px(5), arc.colour);
        const vec2 outward = glm::normalize(heading + glm::normalize(point(angle) - centre) * 0.9F);
        canvas.text(point(angle) + outward * gui.px(11), gui.label(arc.actions[end]),
                    {Font::Small, arc.colour, anchor::centre, gui.px(30)});
    }
}

}  // namespace

vec2 gizmo_size(const Gui& gui) { return gui.px(3 * glyph_width + 2, glyph_height); }

void draw_gizmo(Canvas& canvas, Rect place, const scene::View& view, input::Facing facing) {
    const Gui& gui = canvas.gui();
    const Glance glance = glance_for(view, facing);
    const vec3 toward = to_vec(facing.toward_viewer());
    const vec3 right = to_vec(facing.right());
    const vec3 top(0, 1, 0);
    const vec3 shoulder = glm::normalize(top + toward);
    const std::array<Arc, 3> arcs{{
        {shoulder, glm::normalize(top - toward), {Action::TipAway, Action::TipToward}, colours::gold},
        {toward, -right, {Action::SpinLeft, Action::SpinRight}, colours::good},
        {top, -right, {Action::RollLeft, Action::RollRight}, colours::accent},
    }};

    const float width = std::floor(place.size().x / 3);
    vec2 centre(place.low.x + std::round(width / 2), place.centre().y);
    canvas.box(place, colours::pane, gui.px(8));
    for (const Arc& arc : arcs) {
        draw_cube(canvas, centre, gui.px(13), glance);
        draw_arc(canvas, centre, glance, arc);
        centre.x += width;
    }
}

void draw_floor_arrows(Canvas& canvas, vec2 centre, const scene::View& view, input::Facing facing) {
    const Gui& gui = canvas.gui();
    const Glance glance{view.right, view.upward};
    const auto at = [&](vec3 point) { return centre + glance(point) * gui.px(10); };
    for (const Action action : {Action::MoveLeft, Action::MoveRight, Action::MoveAway, Action::MoveToward}) {
        const vec3 ahead = to_vec(step_of(facing.command_for(action)).value());
        const vec3 aside = glm::cross(vec3(0, 1, 0), ahead) * 0.62F;
        const Rgba colour = action == Action::MoveAway ? colours::gold : colours::text;
        canvas.path(std::array{centre, at(ahead * 2.F)}, colour, 2.5F * gui.scale());
        canvas.polygon(std::array{at(ahead * 3.2F), at(ahead * 1.9F + aside), at(ahead * 1.9F - aside)}, colour);
        const input::Button button = gui.shown(action);
        if (input::on_pad(button) || button == input::Bindings()[action][0]) continue;
        canvas.text(at(ahead * 4.2F), gui.label(button), {Font::Small, colours::text, anchor::centre, 0, true});
    }
}

}  // namespace roomfall::ui
