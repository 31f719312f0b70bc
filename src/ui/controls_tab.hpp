#pragma once

#include <optional>

#include "ui/gui.hpp"

namespace roomfall::ui {

class ControlsTab {
public:
    void draw(Gui& gui, Controls& controls, input::Layout layout);

    // Whether the next press is for a binding. Esc gives up, and Delete leaves the place empty.
    bool listening() const { return waiting_.has_value(); }
    void hear(input::Button button, input::Bindings& bindings);
    void stop_listening() { waiting_.reset(); }

private:
    struct Slot {
        input::Action action;
        int place;

        friend bool operator==(Slot, Slot) = default;
    };

    void binding_row(Gui& gui, const input::Bindings& bindings, input::Action action);

    std::optional<Slot> waiting_;
    std::optional<input::Layout> followed_;
    int shown_layout_ = 0;
};

}  // namespace roomfall::ui
