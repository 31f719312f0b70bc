#pragma once

#include <optional>
#include <string>
#include <variant>

#include "input/pad.hpp"

namespace roomfall::input {

enum class MouseButton : std::uint8_t { Left, Right, Middle };

// What the platform reports. Positions are in the framebuffer's pixels, from its top left.
namespace signal {

struct Text {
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
struct Wheel {
    float notches;  // Positive away from the player.
};
struct Touch {
    enum class Phase : std::uint8_t { Down, Moved, Up, Cancelled };

    int finger;
    Phase phase;
    float x;
    float y;
};
struct Focus {
    bool gained;
};
struct Pad {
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

}  // namespace signal

struct Signal {
    double time = 0;  // Seconds, on the same clock as the frames.
    std::variant<ButtonChange, signal::Text, signal::PointerMoved, signal::PointerButton, signal::Wheel, signal::Focus,
                 signal::Pad, signal::UnknownPad, signal::FileDropped, signal::Touch, signal::TextReplaced>
        what;
};

}  // namespace roomfall::input
