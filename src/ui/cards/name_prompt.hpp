#pragma once

#include "ui/kit/gui.hpp"

namespace roomfall::ui {

// Asks for a player's name: in a field, or with a gamepad on a grid of letters.
class NamePrompt {
public:
    explicit NamePrompt(std::string name) : name_(std::move(name)) {}

    // In the open card. Returns whether the name is done.
    bool draw(Gui& gui);
    const std::string& name() const { return name_; }

private:
    bool letter_grid(Gui& gui);

    std::string name_;
    bool take_keys_ = true;
};

}  // namespace roomfall::ui
