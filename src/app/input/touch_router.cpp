#include "app/input/touch_router.hpp"

namespace roomfall::app {

void TouchRouter::handle(Screen& screen, const input::TouchChange& touch, double time) {
    using Phase = input::TouchChange::Phase;
    const scene::vec2 at(touch.x, touch.y);
    if (touch.phase == Phase::Moved || touch.phase == Phase::Up) {
        cards_.move(touch.finger, at, time);
        room_.move(screen, touch.finger, at, time);
    }
    if (touch.phase != Phase::Moved) {
        // For a finger that comes down too, in case its lifting was never reported.
        cards_.end(touch.finger, touch.phase != Phase::Up);
        room_.end(screen, touch.finger, touch.phase != Phase::Up);
        release(screen, touch.finger);
    } else if (const auto held = held_.find(touch.finger); held != held_.end() && screen.steering()) {
        if (const input::Action slid = deck_.slid_to(at, held->second); slid != held->second)
            press(screen, touch.finger, slid);
    }
    if (touch.phase == Phase::Down) begin(screen, TouchTrack(touch.finger, at, time, host_.pixels_a_point()));
}

void TouchRouter::begin(Screen& screen, const TouchTrack& track) {
    const bool first = !gui_.using_touch();
    gui_.set_using_touch(true);
    gui_.set_using_pad(false);
    if (first) screen.gesture({Gesture::Kind::Away});

    if (gui_.has_pointer(track.start())) return cards_.begin(track);
    // The touch that brings up the deck does nothing else.
    if (first && screen.steering()) return;
    if (!screen.steering() || !deck_.covers(track.start())) return room_.begin(track);
    if (const auto action = deck_.key_at(track.start())) press(screen, track.finger(), *action);
}

void TouchRouter::press(Screen& screen, int finger, input::Action action) {
    release(screen, finger);
    held_[finger] = action;
    screen.press(touch_press(action));
}

void TouchRouter::release(Screen& screen, int finger) {
    if (const auto held = held_.extract(finger)) screen.release(touch_press(held.mapped()));
}

void TouchRouter::release_all(Screen& screen) {
    cards_.cancel();
    room_.cancel(screen);
    while (!held_.empty()) release(screen, held_.begin()->first);
}

scene::Rect TouchRouter::lay_out(Screen& screen, scene::Rect area, bool panel_open) {
    // It keeps its place through a pause, so that the room does not jump.
    const Game* game = screen.own_game();
    const bool paused = deck_placed_ && game != nullptr && !screen.over() && !panel_open;
    deck_placed_ = gui_.using_touch() && (screen.steering() || paused);
    deck_ = {};
    if (!deck_placed_) return area;
    ui::TouchDeck::Wants wants{.layout = screen.view().layout(), .legend = gui_.settings().aids.key_strip};
    if (game != nullptr) {
        const Rules& rules = game->rules();
        wants.hold = rules.hold;
        wants.freeze = rules.has_freeze();
        wants.half_turn = rules.half_turns;
    }
    deck_ = ui::TouchDeck(area, host_.pixels_a_point(), wants);
    return deck_.rest();
}

void TouchRouter::draw(const Screen& screen) {
    if (!deck_placed_ || !screen.steering()) return;

    std::vector<input::Action> held;
    held.reserve(held_.size());
    for (const auto& [finger, action] : held_) held.push_back(action);
    deck_.draw(gui_, held, screen.own_game() != nullptr && screen.own_game()->allows(Command::Freeze));
}

void TouchRouter::advance(Screen& screen, double now, float seconds) {
    cards_.advance(now, seconds);
    room_.advance(screen, now);
}

}  // namespace roomfall::app
