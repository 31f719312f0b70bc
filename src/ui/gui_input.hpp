#pragma once

#include <deque>
#include <map>

#include "input/signal.hpp"
#include "ui/desktop.hpp"

namespace roomfall::ui {

// Hands signals to Dear ImGui, no faster than it can tell them apart: a click or a tap takes it two frames.
// A pad's cross, A and B act as the arrows, Enter and Esc.
class GuiInput {
public:
    void push(const input::Signal& signal) { waiting_.push_back(signal); }
    void release_keys();
    // Before each frame.
    void deliver(const Desktop& desktop);
    bool waiting() const { return !waiting_.empty(); }
    // Whether frames must keep coming.
    bool busy() const { return waiting() || !held_.empty(); }

private:
    void deliver(input::ButtonChange change, const Desktop& desktop);

    std::deque<input::Signal> waiting_;
    std::map<input::Button, int> held_;  // Each with the ImGui key that it pressed.
};

}  // namespace roomfall::ui
