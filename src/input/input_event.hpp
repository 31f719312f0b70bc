#pragma once

#include <optional>
#include <string>
#include <variant>

#include "input/pad.hpp"

namespace roomfall::input {

enum class MouseButton : std::uint8_t { Left, Right, Middle };

// What the platform reports. Positions are in the framebuffer's pixels, from its top left.
struct TextTyped {
    char32_t character;
};
// The whole of the field that is being edited, and then Enter.
struct TextReplaced {
    std::u32string text;
};
struct PointerMoved {
    float x;
    float y;
};
struct PointerButton {
    MouseButton button;
    bool down;
};
struct WheelTurned {
    float notches;  // Positive away from the player.
};
struct TouchChange {
    enum class Phase : std::uint8_t { Down, Moved, Up, Cancelled };

    int finger;
    Phase phase;
    float x;
    float y;
};
struct FocusChange {
    bool gained;
};
struct PadChange {
    std::optional<PadState> state;
    int number = 0;  // Below `pad_count`.
};
// A button has been pressed on a pad whose layout the system does not know.
struct UnknownPad {
    std::string name;
};
struct FileDropped {
    std::string path;
};

// Only in a browser: the clipboard's text, some time after it was asked for, or the code in the page's address.
struct Pasted {
    std::string text;
};

struct InputEvent {
    double time = 0;  // Seconds, on the same clock as the frames.
    std::variant<ButtonChange, TextTyped, PointerMoved, PointerButton, WheelTurned, FocusChange, PadChange, UnknownPad,
                 FileDropped, Pasted, TouchChange, TextReplaced>
        what;
};

}  // namespace roomfall::input
