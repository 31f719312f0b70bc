#include "app/input/room_touch.hpp"

#include <algorithm>
#include <utility>

namespace roomfall::app {
namespace {

using input::Action;

constexpr float zoom_a_notch = 1.12F;  // The camera's, so that the room stays under the fingers.
constexpr float least_swipe_points = 24;
constexpr float flick_points_a_second = 700;

void tap_action(Screen& screen, Action action) {
    screen.press(touch_press(action));
    screen.release(touch_press(action));
}

bool flat(Screen& screen) { return screen.view().layout() == input::Layout::Flat; }
bool swiping(Screen& screen) { return flat(screen) && screen.steering() && !screen.points_at_cells(); }

}  // namespace

void RoomTouch::begin(const TouchTrack& track) {
    if (tracks_.size() == 2) return;
    if (tracks_.empty()) so_far_ = {};
    tracks_.push_back(track);
    so_far_.paired = so_far_.paired || tracks_.size() == 2;
}

void RoomTouch::move(Screen& screen, int finger, scene::vec2 to, double time) {
    const auto track =
        std::find_if(tracks_.begin(), tracks_.end(), [&](auto& each) { return each.finger() == finger; });
    if (track == tracks_.end()) return;
    const auto spread = [&] { return std::max(1.F, glm::distance(tracks_.front().at(), tracks_.back().at())); };
    const float spread_before = spread();
    scene::vec2 step = track->move(to, time);
    if (!track->strayed() && !so_far_.strayed) return;
    if (!std::exchange(so_far_.strayed, true)) step = to - track->start();

    if (tracks_.size() == 2) {
        screen.gesture({Gesture::Kind::Wheel, to, {0, std::log(spread() / spread_before) / std::log(zoom_a_notch)}});
    } else if (!flat(screen)) {
        screen.gesture({Gesture::Kind::Drag, to, step});
    } else if (swiping(screen) && !so_far_.paired) {
        swipe(screen, step);
    }
}

// The piece keeps pace with the finger. Each step counts along one axis only, so a flick that slants moves nothing.
void RoomTouch::swipe(Screen& screen, scene::vec2 step) {
    const float cell =
        std::max(screen.view().view().scale_at(scene::vec3(0)), least_swipe_points * host_.pixels_a_point());
    scene::vec2& left = so_far_.unswiped;
    left = std::abs(step.x) > std::abs(step.y) ? scene::vec2(left.x + step.x, 0)
                                               : scene::vec2(left.x, std::max(0.F, left.y + step.y));
    const scene::ivec2 cells(left / cell);
    left -= scene::vec2(cells) * cell;
    for (int i = 0; i < std::abs(cells.x); ++i) tap_action(screen, cells.x < 0 ? Action::MoveLeft : Action::MoveRight);
    for (int i = 0; i < cells.y; ++i) tap_action(screen, Action::FlatSoftDrop);
}

void RoomTouch::end_swipe(Screen& screen, const TouchTrack& track) {
    const scene::vec2 velocity = track.velocity() / host_.pixels_a_point();
    if (!track.strayed()) {
        tap_action(screen, Action::FlatTurnRight);
    } else if (std::abs(velocity.y) > std::max(flick_points_a_second, 2 * std::abs(velocity.x))) {
        tap_action(screen, velocity.y > 0 ? Action::HardDrop : Action::Hold);
    }
}

void RoomTouch::end(Screen& screen, int finger, bool cancelled) {
    const auto found =
        std::find_if(tracks_.begin(), tracks_.end(), [&](auto& each) { return each.finger() == finger; });
    if (found == tracks_.end()) return;
    const TouchTrack track = std::move(*found);
    tracks_.erase(found);
    if (!tracks_.empty()) return;
    if (so_far_.glass) return screen.release(touch_press(Action::Glass));
    if (cancelled) return;
    if (swiping(screen)) {
        if (!so_far_.paired) end_swipe(screen, track);
    } else if (!so_far_.strayed && so_far_.paired) {
        tap_action(screen, Action::ViewReset);
    } else if (!so_far_.strayed && screen.steering()) {
        screen.gesture({Gesture::Kind::Tap, track.start()});
    }
}

void RoomTouch::cancel(Screen& screen) {
    while (!tracks_.empty()) end(screen, tracks_.back().finger(), true);
}

void RoomTouch::advance(Screen& screen, double now) {
    if (tracks_.empty() || so_far_.paired || so_far_.glass || flat(screen) || !tracks_.front().long_press(now)) return;
    so_far_.glass = true;
    screen.press(touch_press(Action::Glass));
}

}  // namespace roomfall::app
