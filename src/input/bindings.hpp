#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "input/action.hpp"
#include "input/button.hpp"

namespace roomfall::input {

// Two keys and a pad button; any may be Button::None.
using Slots = std::array<Button, 3>;
inline constexpr int pad_slot = 2;

class Bindings {
public:
    Bindings();  // The defaults.
    // The defaults of the left and the right player at one keyboard, for the personal actions only.
    static std::array<Bindings, 2> halves();

    const Slots& operator[](Action action) const { return slots_[static_cast<int>(action)]; }
    Slots& operator[](Action action) { return slots_[static_cast<int>(action)]; }

    // The first action that has the button, if two do.
    std::optional<Action> action_of(Button button, Layout layout) const;
    // Another action that has the same button in a layout that both are in.
    std::optional<Action> conflict(Action action, Button button) const;
    // Unbinds those of its buttons that are in conflict.
    void give_way(Action action);
    // The button to show for an action.
    Button shown(Action action, bool pad) const;

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::array<Slots, action_count> slots_{};
};

// Its key in the settings file.
std::string_view name_of(Action action);

}  // namespace roomfall::input
