#pragma once

#include "app/screen.hpp"
#include "ui/menus.hpp"

namespace roomfall::app {

// Whether a game runs, is paused, or counts down to running again.
class Pause {
public:
    explicit Pause(Shell& shell) : shell_(shell) {}

    bool paused() const { return paused_; }
    bool live() const { return !paused_ && count_ticks_ == 0; }

    // A pause that the player did not ask for ends with a count, so that they can find the keys again.
    void pause(bool asked_for);
    void resume();
    void tick();

    // The count, or the buttons for the mouse. Returns whether the player pressed the one that pauses.
    bool show(const Moment& moment, scene::Rect room);

private:
    Shell& shell_;
    bool paused_ = false;
    int count_ticks_ = 0;
};

}  // namespace roomfall::app
