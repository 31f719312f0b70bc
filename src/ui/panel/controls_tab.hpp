#pragma once

#include <optional>

#include "ui/kit/gui.hpp"

namespace roomfall::ui {

class ControlsTab {
public:
    void draw(Gui& gui, settings::Controls& controls, input::Layout layout);

    // Whether the next press is for a binding. Esc gives up, and Delete leaves the place empty.
    bool listening() const { return waiting_.has_value(); }
    void handle(input::Button button, settings::Controls& controls);

    void stop_listening() { waiting_.reset(); }

private:
    struct Slot {
        input::Action action;
        int place;
        std::optional<int> side;  // Of a keyboard that two share.

        friend bool operator==(Slot, Slot) = default;
    };

    void binding_row(Gui& gui, const settings::Controls& controls, input::Action action, bool halves);

    std::optional<Slot> waiting_;
    std::optional<input::Layout> followed_;
    int shown_layout_ = 0;
};

}  // namespace roomfall::ui
