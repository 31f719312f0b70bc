#include "web/events.hpp"

#include "platform/pads.hpp"
#include "web/key_codes.hpp"

namespace roomfall::web {
namespace {

using emscripten::val;
using input::Button;

// In the order of the Gamepad standard.
constexpr std::array standard_buttons{
    Button::PadA,          Button::PadB,           Button::PadX,           Button::PadY,
    Button::PadLeftBumper, Button::PadRightBumper, Button::PadLeftTrigger, Button::PadRightTrigger,
    Button::PadBack,       Button::PadStart,       Button::PadLeftStick,   Button::PadRightStick,
    Button::PadUp,         Button::PadDown,        Button::PadLeft,        Button::PadRight,
    Button::PadGuide};

input::PadState pad_of(const val& gamepad) {
    const val axes = gamepad["axes"];
    const val buttons = gamepad["buttons"];
    const auto axis = [&](int i) { return axes[i].isNumber() ? platform::steadied(axes[i].as<float>()) : 0; };
    input::PadState pad{.left = {axis(0), axis(1)}, .right = {axis(2), axis(3)}};
    for (std::size_t i = 0; i < std::min(standard_buttons.size(), buttons["length"].as<std::size_t>()); ++i) {
        const Button button = standard_buttons[i];
        if (button == Button::PadLeftTrigger || button == Button::PadRightTrigger) {
            (button == Button::PadLeftTrigger ? pad.left_trigger : pad.right_trigger) =
                platform::steadied(buttons[i]["value"].as<float>());
        } else {
            pad.buttons[static_cast<int>(button) - static_cast<int>(Button::PadA)] = buttons[i]["pressed"].as<bool>();
        }
    }
    return pad;
}

input::TouchChange::Phase phase_of(const std::string& name) {
    using Phase = input::TouchChange::Phase;
    if (name == "pointerdown") return Phase::Down;
    if (name == "pointermove") return Phase::Moved;
    return name == "pointerup" ? Phase::Up : Phase::Cancelled;
}

}  // namespace

std::optional<input::InputEvent> event_of(const val& event) {
    const auto text = [&](const char* key) { return event[key].as<std::string>(); };
    const auto number = [&](const char* key) { return event[key].as<float>(); };
    const auto flag = [&](const char* key) { return event[key].as<bool>(); };
    const auto timed = [&](auto what) { return input::InputEvent{event["time"].as<double>(), std::move(what)}; };

    const std::string type = text("type");
    if (type == "key") {
        const std::optional<Button> button = button_of(text("code"));
        return button ? std::optional(timed(input::ButtonChange{*button, flag("down")})) : std::nullopt;
    }
    if (type == "character") return timed(input::TextTyped{event["point"].as<std::uint32_t>()});
    if (type == "text") return timed(input::TextReplaced{event["text"].as<std::u32string>()});
    if (type == "move") return timed(input::PointerMoved{number("x"), number("y")});
    if (type == "button") {
        constexpr std::array buttons{input::MouseButton::Left, input::MouseButton::Middle, input::MouseButton::Right};
        return timed(input::PointerButton{buttons.at(event["button"].as<std::size_t>()), flag("down")});
    }
    if (type == "wheel") return timed(input::WheelTurned{number("notches")});
    if (type == "touch")
        return timed(input::TouchChange{event["finger"].as<int>(), phase_of(text("phase")), number("x"), number("y")});
    if (type == "focus") return timed(input::FocusChange{flag("gained")});
    if (type == "unknown pad") return timed(input::UnknownPad{text("name")});
    if (type == "paste" || type == "link") return timed(input::Pasted{text("text")});
    if (type == "file") return timed(input::FileDropped{text("path")});
    return std::nullopt;
}

input::PadStates pads_of(const val& gamepads) {
    const int count = gamepads["length"].as<int>();
    return platform::read_pads(
        [&](int slot) { return slot < count ? std::optional(pad_of(gamepads[slot])) : std::nullopt; });
}

}  // namespace roomfall::web
