#include "scene/camera.hpp"

#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace roomfall::scene {
namespace {

constexpr float lowest_pitch = 2;
constexpr float highest_pitch = 90;
constexpr float least_zoom = 0.6F;
constexpr float most_zoom = 2.2F;
constexpr float easing_half_life = 0.045F;

// Scales and shifts the picture so that what was at pixel p is at p * scale + shift.
mat4 reframed(const View& view, float scale, vec2 shift) {
    const vec2 clip_shift = shift * 2.F / vec2(view.window) + scale - 1.F;
    return glm::scale(glm::translate(mat4(1), vec3(clip_shift, 0)), vec3(scale, scale, 1)) * view.clip_from_room;
}

}  // namespace

Camera::Camera(RoomSize size, Viewpoint viewpoint) : size_(size), viewpoint_(viewpoint), now_(home()), goal_(now_) {}

Camera::Stance Camera::home() const {
    if (viewpoint_ == Viewpoint::Orbit) return {.yaw = 22, .pitch = 29};
    return {.pitch = viewpoint_ == Viewpoint::Pit ? highest_pitch : 0};
}

float Camera::nearest_side() const { return 90 * std::round(goal_.yaw / 90); }

void Camera::orbit(float yaw, float pitch) {
    if (viewpoint_ == Viewpoint::Flat) return;
    for (Stance* stance : {&now_, &goal_}) {
        stance->yaw += yaw;
        stance->pitch = std::clamp(stance->pitch + pitch, lowest_pitch, highest_pitch);
    }
}

void Camera::zoom(float notches) {
    if (viewpoint_ == Viewpoint::Flat) return;
    goal_.zoom = std::clamp(goal_.zoom * std::pow(1.12F, notches), least_zoom, most_zoom);
}

void Camera::turn_quarters(int quarters) {
    if (viewpoint_ != Viewpoint::Flat) goal_.yaw += 90 * static_cast<float>(quarters);
}

void Camera::look_from(Side side) {
    if (viewpoint_ == Viewpoint::Flat) return;
    if (side == Side::Top) {
        goal_ = {.yaw = nearest_side(), .pitch = highest_pitch};
    } else {
        const float yaw = side == Side::Front ? 0 : 90;
        goal_ = {.yaw = goal_.yaw + std::remainder(yaw - goal_.yaw, 360.F), .pitch = lowest_pitch};
    }
}

void Camera::reset() {
    goal_ = home();
    now_.yaw = goal_.yaw + std::remainder(now_.yaw - goal_.yaw, 360.F);
}

void Camera::advance(float seconds) {
    const vec3 goal(goal_.yaw, goal_.pitch, goal_.zoom);
    const vec3 gap = (vec3(now_.yaw, now_.pitch, now_.zoom) - goal) * decay(seconds, easing_half_life);
    now_ = {goal.x + gap.x, goal.y + gap.y, goal.z + gap.z};
    if (glm::length(gap * vec3(1, 1, 50)) < 0.05F) finish_easing();
}

View Camera::view(ivec2 window, Rect area, float layers) const {
    window = glm::max(window, 1);
    area.high = glm::max(area.high, area.low + 1.F);
    if (viewpoint_ == Viewpoint::Flat) return straight_on(window, area);

    const vec3 extent = extent_of(size_);
    const float diagonal = glm::length(extent);
    // A pit is seen from close by, so that its walls spread and each layer has a size of its own.
    const float distance = viewpoint_ == Viewpoint::Pit ? std::max(1.45F * extent.y, 1.1F * diagonal) : 2.1F * diagonal;
    const float yaw = glm::radians(now_.yaw);
    const float pitch = glm::radians(now_.pitch);
    const vec3 backward(std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch));

    View view{.eye = extent / 2.F + backward * distance, .right = {std::cos(yaw), 0, -std::sin(yaw)}, .window = window};
    view.upward = glm::cross(backward, view.right);
    const float aspect = static_cast<float>(window.x) / static_cast<float>(window.y);
    view.clip_from_room = glm::scale(mat4(1), vec3(1, -1, 1)) *
                          glm::perspective(1.F, aspect, distance - 0.8F * diagonal, distance + diagonal) *
                          glm::lookAt(view.eye, extent / 2.F, view.upward);

    view.layers = std::min(layers, extent.y);
    const Rect seen = view.project(vec3(0, -floor_thickness, 0), {extent.x, view.layers, extent.z});
    const vec2 fits = area.size() / seen.size();
    const float scale = std::min(fits.x, fits.y);
    // Seen from the side, zooming in keeps the floor's near edge where it is, clear of what is drawn under the room.
    const vec2 focus = now_.zoom > 1 && !view.from_above() ? vec2(seen.centre().x, seen.high.y) : seen.centre();
    const vec2 focus_at = area.centre() + (focus - seen.centre()) * scale;
    view.clip_from_room = reframed(view, scale * now_.zoom, focus_at - focus * scale * now_.zoom);
    return view;
}

// Each cell is a whole number of pixels, so that all tiles look the same.
View Camera::straight_on(ivec2 window, Rect area) const {
    const vec2 cells(extent_of(size_));
    const vec2 fits = area.size() / cells;
    const float fit = std::min(fits.x, fits.y);
    const float cell = fit < 4 ? fit : std::floor(fit);
    const vec2 top_left = glm::round(area.centre() - cells * cell / 2.F);
    const vec2 first = -top_left / cell;
    const vec2 last = first + vec2(window) / cell;
    return {.clip_from_room = glm::ortho(first.x, last.x, cells.y - first.y, cells.y - last.y, -4.F, 4.F),
            .eye = vec3(cells / 2.F, 200),
            .window = window,
            .straight_on = true};
}

}  // namespace roomfall::scene
