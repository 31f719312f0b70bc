#pragma once

#include "app/pause.hpp"
#include "app/seat.hpp"

namespace roomfall::app {

// A screen on which one person plays one match, and can pause it.
class SeatedScreen : public Screen {
public:
    SeatedScreen(Shell& shell, play::Match match) : Screen(shell), seat_(shell, std::move(match)), pause_(shell) {}

    bool running() const override { return !pause_.paused(); }
    bool steering() const override { return !pause_.paused(); }
    void press(input::Button button, std::optional<input::Action> action) override;
    void release(input::Button button) override { seat_.release(button); }
    void gesture(const Gesture& gesture) override { seat_.gesture(gesture); }
    // Where nothing falls, there is no need of a count afterwards.
    void interrupt() override { pause(!seat_.game().gravity()); }

    Stage& stage() override { return seat_.stage(); }
    const play::Match* match() const override { return &seat_.match(); }

protected:
    // For what is not steering or looking. Returns whether the screen had a use for it.
    virtual bool act(input::Action /*action*/) { return false; }
    virtual void pause(bool asked_for);
    void resume();
    // One tick of the match and of the count. Returns all that has happened since the last.
    Events run_tick();
    // The player's keys along the bottom, or in their place those for `route`.
    void show_keys(scene::Rect area, const std::vector<Command>& route = {});

    Seat seat_;
    Pause pause_;
};

}  // namespace roomfall::app
