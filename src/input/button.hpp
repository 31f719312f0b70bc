#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace roomfall::input {

// A key or a gamepad control. Keys are places on the keyboard, named after what a US layout prints there, so a
// cluster keeps its shape on every layout. Their numbers are GLFW's; letters and digits are their ASCII codes.
enum class Button : std::int32_t {
    None = 0,
    Space = 32,
    Escape = 256,
    Enter,
    Tab,
    Backspace,
    Insert,
    Delete,
    Right,
    Left,
    Down,
    Up,
    PageUp,
    PageDown,
    Home,
    End,
    F1 = 290,
    F11 = 300,
    KeypadEnter = 335,
    LeftShift = 340,
    LeftControl,
    LeftAlt,
    LeftSuper,
    RightShift,
    RightControl,

    FirstScancode = 1000,  // Keys that have no name follow, by scancode.

    PadA = 100'000,
    PadB,
    PadX,
    PadY,
    PadLeftBumper,
    PadRightBumper,
    PadBack,
    PadStart,
    PadGuide,
    PadLeftStick,
    PadRightStick,
    PadUp,  // The cross, or the left stick.
    PadRight,
    PadDown,
    PadLeft,
    PadLeftTrigger,
    PadRightTrigger,
};

inline constexpr int pad_button_count = 17;

// For a capital letter, a digit or a US punctuation mark.
constexpr Button key(char printed) { return static_cast<Button>(printed); }
constexpr Button operator+(Button first, int offset) { return static_cast<Button>(static_cast<int>(first) + offset); }
constexpr bool on_pad(Button button) { return button >= Button::PadA; }

// The name in the settings file, which is also the label of a key that prints nothing.
std::string name_of(Button button);
std::optional<Button> button_named(std::string_view name);

}  // namespace roomfall::input
