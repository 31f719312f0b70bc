#include "app/input/stray_guard.hpp"

namespace roomfall::app {
namespace {

using input::Button;

constexpr double double_click_seconds = 0.4;
constexpr double double_press_seconds = 0.18;
constexpr double quiet_seconds = 0.7;
constexpr std::size_t points_remembered = 8;

bool confirms(Button button) {
    return button == Button::Enter || button == Button::KeypadEnter || button == Button::Space ||
           button == Button::PadA;
}

}  // namespace

void StrayGuard::note_change(double now, bool suddenly) {
    changed_since_ = true;
    if (suddenly) quiet_at_ = now + quiet_seconds;
}

bool StrayGuard::stops_key(Button button, Role role, double now) {
    const bool playing_on = now < quiet_at_ && role != Role::None;
    const bool doubled =
        changed_since_ && button == last_key_ && confirms(button) && now - pressed_at_ < double_press_seconds;
    // The arrows also lead through the menu, so they do not keep the guard up.
    if (playing_on && role == Role::Played) quiet_at_ = now + quiet_seconds;
    stopped_key_ = playing_on || doubled;
    if (stopped_key_) return true;
    quiet_at_ = 0;
    pressed_at_ = now;
    last_key_ = button;
    changed_since_ = false;
    return false;
}

bool StrayGuard::stops_point(scene::vec2 at, float slack, double now) {
    const auto near = [&](scene::vec2 earlier) { return glm::distance(at, earlier) < slack; };
    if (now < quiet_at_) {
        if (std::any_of(points_.begin(), points_.end(), near)) quiet_at_ = now + quiet_seconds;
        return true;
    }
    const bool again = last_key_ == Button::None && !points_.empty() && near(points_.front());
    if (changed_since_ && again && now - pressed_at_ < double_click_seconds) return true;
    points_.push_front(at);
    if (points_.size() > points_remembered) points_.pop_back();
    pressed_at_ = now;
    last_key_ = Button::None;
    changed_since_ = false;
    return false;
}

}  // namespace roomfall::app
