#pragma once

#include "app/stage.hpp"
#include "input/steering.hpp"
#include "play/match.hpp"

namespace roomfall::app {

// A person at a match: turns their keys and pointer into commands, and shows what comes of them.
class Seat {
public:
    Seat(Shell& shell, play::Match match);

    // Another game in a room of the same size. The camera stays where it is.
    void replace(play::Match match);

    // While it is not live, presses are only remembered, so that a key held through a countdown is charged.
    void set_live(bool live);
    void press(input::Button button, input::Action action);
    void release(input::Button button);
    void release_all();
    void gesture(const Gesture& gesture);
    void tick();

    // All that has happened since the last call.
    Events take_events() { return std::exchange(events_, {}); }

    play::Match& match() { return match_; }
    const play::Match& match() const { return match_; }
    const Game& game() const { return match_.game(); }
    Stage& stage() { return stage_; }

private:
    void report(const Events& events);
    void run_steering();
    void play(const std::vector<Command>& commands);
    void click(const Gesture& gesture);
    void follow_pointer();

    Shell& shell_;
    play::Match match_;
    Stage stage_;
    input::Steering steering_;
    bool live_ = true;
    std::optional<scene::vec2> pointer_;  // While it is over the scene.
    int hover_ticks_ = 0;
    bool pointer_steers_ = false;
    Events events_;
};

}  // namespace roomfall::app
