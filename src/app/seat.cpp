#include "app/seat.hpp"

#include <algorithm>

#include "input/pointing.hpp"

namespace roomfall::app {
namespace {

// A pointer that is only on its way to a drag, or across the room, does not take the piece with it.
constexpr int ticks_before_pointing = 18;

}  // namespace

Seat::Seat(Shell& shell, play::Match match)
    : shell_(shell), match_(std::move(match)), stage_(shell, game().rules().size, match_.look()) {}

void Seat::replace(play::Match match) {
    match_ = std::move(match);
    note_jump();
}

void Seat::note_jump() {
    stage_.forget_motion();
    events_.clear();
    steering_ = {};
    release_all();
}

void Seat::set_live(bool live) {
    live_ = live;
    if (!live) pointer_.reset();
}

void Seat::press(input::Button button, input::Action action) {
    if (stage_.press(button, action, game()) || !input::steers(action)) return;
    const Command command = stage_.facing().command_for(action);
    if (!live_) return steering_.keep_held(button, command);
    // The keys may turn and drop a piece that the pointer steers. A move takes it from the pointer.
    if (step_of(command) && command != Command::Down) pointer_steers_ = false;
    if (!pointer_steers_) shell_.pointer_set_aside = true;
    steering_.set_handling(shell_.settings.controls.handling(stage_.layout()));
    steering_.press(button, command, game());
    stage_.hold_facing(steering_.holding_a_move());
    run_steering();
    if (turn_of(command)) follow_pointer();
}

void Seat::release(input::Button button) {
    stage_.release(button);
    steering_.release(button);
    stage_.hold_facing(steering_.holding_a_move());
}

void Seat::release_all() {
    stage_.release_all();
    steering_.release_all();
    stage_.hold_facing(false);
}

void Seat::gesture(const Gesture& gesture) {
    if (stage_.gesture(gesture)) {
        pointer_.reset();
        if (!pointer_steers_) shell_.pointer_set_aside = true;
    } else if (gesture.kind == Gesture::Kind::Away || !live_ || !shell_.settings.controls.pointer_steers) {
        pointer_.reset();
    } else if (gesture.kind == Gesture::Kind::Tap) {
        tap(gesture.at);
    } else if (gesture.kind == Gesture::Kind::Click) {
        click(gesture);
    } else {
        pointer_ = gesture.at;
        follow_pointer();
    }
}

void Seat::click(const Gesture& gesture) {
    if (stage_.hud_layout().hold.contains(gesture.at)) return play({Command::Hold});
    if (!stage_.cell_at(gesture.at, game())) return;
    const bool was_steering = std::exchange(pointer_steers_, true);
    shell_.pointer_set_aside = false;
    pointer_ = gesture.at;
    if (gesture.button != input::MouseButton::Left) {
        play(input::turns_to_next_orientation(game(), gesture.button == input::MouseButton::Right ? 1 : -1));
    }
    follow_pointer();
    // The click that takes the piece over from the keys only brings it here.
    if (gesture.button == input::MouseButton::Left && was_steering && steering_.drop_allowed()) play({Command::Drop});
}

// A finger sends the piece to a cell, and never drops it.
void Seat::tap(scene::vec2 at) {
    if (stage_.hud_layout().hold.contains(at)) return play({Command::Hold});
    if (const auto cell = stage_.cell_at(at, game())) play(input::moves_toward(game(), cell->x, cell->z));
}

void Seat::follow_pointer() {
    if (!pointer_steers_ || !pointer_ || match_.ended()) return;
    if (const auto cell = stage_.cell_at(*pointer_, game())) play(input::moves_toward(game(), cell->x, cell->z));
}

void Seat::tick() {
    steering_.set_handling(shell_.settings.controls.handling(stage_.layout()));
    steering_.tick();
    if (!live_) return;
    report(match_.tick());
    run_steering();

    const bool waiting = pointer_ && !pointer_steers_ && !shell_.pointer_set_aside;
    hover_ticks_ = waiting && stage_.cell_at(*pointer_, game()) ? hover_ticks_ + 1 : 0;
    if (hover_ticks_ >= ticks_before_pointing) {
        pointer_steers_ = true;
        follow_pointer();
    }
}

void Seat::run_steering() {
    while (!match_.ended()) {
        const std::optional<Command> command = steering_.next(game());
        if (!command) break;
        report(match_.apply(*command));
    }
}

void Seat::play(const std::vector<Command>& commands) {
    for (const Command command : commands) report(match_.apply(command));
}

void Seat::report(const Events& events) {
    for (const Event& event : events) steering_.notice(event);
    stage_.notice(events, game());
    events_.insert(events_.end(), events.begin(), events.end());
    const auto appeared = [](const Event& event) { return std::holds_alternative<event::Appeared>(event); };
    if (std::any_of(events.begin(), events.end(), appeared)) follow_pointer();
}

}  // namespace roomfall::app
