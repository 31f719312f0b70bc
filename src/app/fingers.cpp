#include "app/fingers.hpp"

#include "app/stage.hpp"

namespace roomfall::app {

void Fingers::hear(Screen& screen, const input::signal::Touch& touch, double time) {
    using Phase = input::signal::Touch::Phase;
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
    if (touch.phase == Phase::Down) begin(screen, Stroke(touch.finger, at, time, shell_.host.pixels_a_point()));
}

void Fingers::begin(Screen& screen, const Stroke& stroke) {
    ui::Gui& gui = shell_.gui;
    const bool first = !gui.using_touch();
    gui.set_using_touch(true);
    gui.set_using_pad(false);
    if (first) screen.gesture({Gesture::Kind::Away});

    if (gui.has_pointer(stroke.start())) return cards_.begin(stroke);
    // The touch that brings up the deck does nothing else.
    if (first && screen.steering()) return;
    if (!screen.steering() || !deck_.covers(stroke.start())) return room_.begin(stroke);
    if (const auto action = deck_.key_at(stroke.start())) press(screen, stroke.finger(), *action);
}

void Fingers::press(Screen& screen, int finger, input::Action action) {
    release(screen, finger);
    held_[finger] = action;
    screen.press(touch_button(action), action);
}

void Fingers::release(Screen& screen, int finger) {
    if (const auto held = held_.extract(finger)) screen.release(touch_button(held.mapped()));
}

void Fingers::release_all(Screen& screen) {
    cards_.cancel();
    room_.cancel(screen);
    while (!held_.empty()) release(screen, held_.begin()->first);
}

scene::Rect Fingers::lay_out(Screen& screen, scene::Rect area) {
    // It keeps its place through a pause, so that the room does not jump.
    const play::Match* match = screen.match();
    const bool paused = deck_placed_ && match != nullptr && !match->ended() && !shell_.panel.open();
    deck_placed_ = shell_.gui.using_touch() && (screen.steering() || paused);
    deck_ = {};
    if (!deck_placed_) return area;
    const ui::TouchDeck::Wants wants{.layout = screen.stage().layout(),
                                     .hold = match != nullptr && match->game().rules().hold,
                                     .legend = shell_.settings.aids.key_strip};
    deck_ = ui::TouchDeck(area, shell_.host.pixels_a_point(), wants);
    return deck_.rest();
}

void Fingers::draw(const Screen& screen) {
    if (!deck_placed_ || !screen.steering()) return;

    std::vector<input::Action> held;
    held.reserve(held_.size());
    for (const auto& [finger, action] : held_) held.push_back(action);
    deck_.draw(shell_.gui, held);
}

void Fingers::advance(Screen& screen, double now, float seconds) {
    cards_.advance(now, seconds);
    room_.advance(screen, now);
}

}  // namespace roomfall::app
