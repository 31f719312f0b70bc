#include "web/key_codes.hpp"

#include <map>

namespace roomfall::web {
namespace {

using input::Button;

// The keys that a US keyboard lacks. The first has GLFW's number for it.
constexpr Button beside_left_shift{162};
constexpr Button japanese_keys = Button::FirstScancode;

std::map<std::string, Button> make_codes() {
    std::map<std::string, Button> codes{{"Space", Button::Space}};
    const auto run = [&](Button first, std::initializer_list<const char*> names) {
        int offset = 0;
        for (const char* name : names) codes[name] = first + offset++;
    };
    const auto named = [](const char* name) { return input::button_named(name).value(); };
    for (char letter = 'A'; letter <= 'Z'; ++letter) codes[std::string("Key") + letter] = input::key(letter);
    for (int digit = 0; digit <= 9; ++digit) {
        codes["Digit" + std::to_string(digit)] = input::key('0') + digit;
        codes["Numpad" + std::to_string(digit)] = named("Num 0") + digit;
    }
    for (int number = 1; number <= 24; ++number) codes["F" + std::to_string(number)] = Button::F1 + (number - 1);
    run(input::key('\''), {"Quote"});
    run(input::key(','), {"Comma", "Minus", "Period", "Slash"});
    run(input::key(';'), {"Semicolon"});
    run(input::key('='), {"Equal"});
    run(input::key('['), {"BracketLeft", "Backslash", "BracketRight"});
    run(input::key('`'), {"Backquote"});
    run(beside_left_shift, {"IntlBackslash"});
    run(japanese_keys, {"IntlRo", "IntlYen"});
    run(Button::Escape, {"Escape", "Enter", "Tab", "Backspace", "Insert", "Delete", "ArrowRight", "ArrowLeft",
                         "ArrowDown", "ArrowUp", "PageUp", "PageDown", "Home", "End"});
    run(named("Caps Lock"), {"CapsLock", "ScrollLock", "NumLock", "PrintScreen", "Pause"});
    run(named("Num ."), {"NumpadDecimal", "NumpadDivide", "NumpadMultiply", "NumpadSubtract", "NumpadAdd",
                         "NumpadEnter", "NumpadEqual"});
    run(Button::LeftShift, {"ShiftLeft", "ControlLeft", "AltLeft", "MetaLeft", "ShiftRight", "ControlRight", "AltRight",
                            "MetaRight", "ContextMenu"});
    return codes;
}

const std::map<std::string, Button>& all_codes() {
    static const std::map<std::string, Button> codes = make_codes();
    return codes;
}

}  // namespace

std::optional<Button> button_of(const std::string& code) {
    const auto found = all_codes().find(code);
    return found != all_codes().end() ? std::optional(found->second) : std::nullopt;
}

std::string printing_code_of(Button button) {
    if (button == Button::Space || (button >= Button::Escape && button < japanese_keys)) return "";
    for (const auto& [code, each] : all_codes()) {
        if (each == button) return code;
    }
    return "";
}

}  // namespace roomfall::web
