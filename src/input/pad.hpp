#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "input/button.hpp"

namespace roomfall::input {

// From -1 to 1; y is down.
struct Stick {
    float x = 0;
    float y = 0;

    friend bool operator==(Stick, Stick) = default;
};

// A gamepad as the platform reads it.
struct PadState {
    std::bitset<pad_button_count> buttons;  // From Button::PadA.
    Stick left;
    Stick right;
    float left_trigger = 0;  // From 0 to 1.
    float right_trigger = 0;

    friend bool operator==(const PadState&, const PadState&) = default;
};

// The first gamepad, and all the others as one. They differ only when two people play.
inline constexpr int pad_count = 2;
using PadStates = std::array<std::optional<PadState>, pad_count>;

struct ButtonChange {
    Button button;
    bool down;
};

// Turns successive states of a pad into presses and releases. The left stick acts as the cross.
class PadReader {
public:
    // With no state the pad is gone, and everything is released.
    std::vector<ButtonChange> read(const std::optional<PadState>& state);

    bool connected() const { return connected_; }
    // The right stick, or rest if it is within its dead zone.
    Stick orbit() const { return orbit_; }

private:
    std::bitset<pad_button_count> down_;
    Stick orbit_;
    bool connected_ = false;
};

}  // namespace roomfall::input
