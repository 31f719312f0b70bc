#pragma once

#include "app/stage.hpp"
#include "input/steering.hpp"
#include "play/match.hpp"

namespace roomfall::app {

// A player at a match: turns their keys and pointer into commands, and shows what comes of them.
class Seat {
public:
    Seat(Shell& shell, play::Match match);

    // Another game in a room of the same size. The camera stays where it is.
    void replace(play::Match match);

    // After an undo or a redo.
    void note_jump();

    // While it is not live, presses are only remembered, so that a key held through a countdown is charged.
    void set_live(bool live);
    void press(input::Button button, input::Action action);
    void release(input::Button button);
    void release_all();
    void gesture(const Gesture& gesture);
    void tick();
    void play(const std::vector<Command>& commands);
    // Shows what has been done to the match from outside.
    void report(const Events& events);

    // All that has happened since the last call.
    Events take_events() { return std::exchange(events_, {}); }

    play::Match& match() { return match_; }
    const play::Match& match() const { return match_; }
    const Game& game() const { return match_.game(); }
    Stage& stage() { return stage_; }
    const Stage& stage() const { return stage_; }

private:
    void run_steering();
    void tap(scene::vec2 at);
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
