#pragma once

#include "app/room/frame_context.hpp"
#include "app/services/presentation.hpp"
#include "ui/kit/menus.hpp"

namespace roomfall::app {

// Whether a game runs, is paused, or counts down to running again.
class Pause {
public:
    explicit Pause(Presentation& presentation) : presentation_(presentation) {}

    bool paused() const { return paused_; }
    bool live() const { return !paused_ && count_ticks_ == 0; }

    // A pause that the player did not ask for ends with a count, so that they can find the keys again.
    void pause(bool asked_for);
    void resume();
    void tick();

    // The count, and the buttons for the mouse, or for a finger that has no deck of keys.
    // Returns the one that was pressed.
    std::optional<ui::Corner> draw(const FrameContext& frame, scene::Rect room, bool has_deck = true);

private:
    Presentation& presentation_;
    bool paused_ = false;
    int count_ticks_ = 0;
};

}  // namespace roomfall::app
