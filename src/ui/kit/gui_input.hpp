#pragma once

#include <deque>
#include <map>

#include "input/input_event.hpp"
#include "ui/kit/desktop.hpp"

namespace roomfall::ui {

// Hands events to Dear ImGui, no faster than it can tell them apart: a click or a tap takes it two frames.
// A pad's cross, A and B act as the arrows, Enter and Esc.
class GuiInput {
public:
    void push(const input::InputEvent& event) { waiting_.push_back(event); }
    void release_keys();
    // Forgets the presses and the text that are still waiting.
    void drop_presses();
    // Whether a menu has a use for that button.
    static bool takes(input::Button button);
    static bool moves_focus(input::Button button);
    // Before each frame.
    void deliver(const Desktop& desktop);
    bool waiting() const { return !waiting_.empty(); }
    // Whether frames must keep coming.
    bool busy() const { return waiting() || !held_.empty(); }

private:
    void deliver(input::ButtonChange change, const Desktop& desktop);

    std::deque<input::InputEvent> waiting_;
    std::map<input::Button, int> held_;  // Each with the ImGui key that it pressed.
};

}  // namespace roomfall::ui
