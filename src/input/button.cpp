#include "input/button.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <span>

namespace roomfall::input {
namespace {

constexpr std::array editing_keys{"Esc",  "Enter", "Tab", "Backspace", "Insert",    "Delete", "Right",
                                  "Left", "Down",  "Up",  "Page Up",   "Page Down", "Home",   "End"};
constexpr std::array lock_keys{"Caps Lock", "Scroll Lock", "Num Lock", "Print Screen", "Pause"};
constexpr std::array keypad_keys{"Num 0", "Num 1", "Num 2", "Num 3", "Num 4", "Num 5", "Num 6",     "Num 7", "Num 8",
                                 "Num 9", "Num .", "Num /", "Num *", "Num -", "Num +", "Num Enter", "Num ="};
constexpr std::array modifier_keys{"Shift",      "Ctrl",      "Alt",         "Super", "Right Shift",
                                   "Right Ctrl", "Right Alt", "Right Super", "Menu"};
constexpr std::array<const char*, pad_button_count> pad_buttons{
    "Pad A",  "Pad B",  "Pad X",  "Pad Y",     "Pad LB",   "Pad RB",   "Pad Back", "Pad Start", "Pad Guide",
    "Pad LS", "Pad RS", "Pad Up", "Pad Right", "Pad Down", "Pad Left", "Pad LT",   "Pad RT"};

struct NamedRun {
    Button first;
    std::span<const char* const> names;
};
constexpr std::array<NamedRun, 5> named_runs{{{Button::Escape, editing_keys},
                                              {Button{280}, lock_keys},
                                              {Button{320}, keypad_keys},
                                              {Button::LeftShift, modifier_keys},
                                              {Button::PadA, pad_buttons}}};

constexpr int function_keys = 25;
constexpr std::string_view unnamed = "Key ";

bool same_letters(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

}  // namespace

std::string name_of(Button button) {
    const int code = static_cast<int>(button);
    if (button == Button::None) return "";
    if (button == Button::Space) return "Space";
    if (code > ' ' && code <= '`') return {static_cast<char>(code)};
    if (button >= Button::F1 && button < Button::F1 + function_keys) {
        return "F" + std::to_string(code - static_cast<int>(Button::F1) + 1);
    }
    for (const NamedRun& run : named_runs) {
        const int offset = code - static_cast<int>(run.first);
        if (offset >= 0 && offset < static_cast<int>(run.names.size())) return run.names[offset];
    }
    return std::string(unnamed) + std::to_string(code);
}

std::optional<Button> button_named(std::string_view name) {
    if (same_letters(name.substr(0, unnamed.size()), unnamed)) {
        int code = 0;
        const auto parsed = std::from_chars(name.data() + unnamed.size(), name.data() + name.size(), code);
        if (parsed.ptr != name.data() + name.size() || code <= 0 || on_pad(Button{code})) return std::nullopt;
        return Button{code};
    }
    for (Button button = Button::None; button < Button::LeftShift + modifier_keys.size(); button = button + 1) {
        if (same_letters(name, name_of(button))) return button;
    }
    for (int i = 0; i < pad_button_count; ++i) {
        if (same_letters(name, pad_buttons[i])) return Button::PadA + i;
    }
    return std::nullopt;
}

}  // namespace roomfall::input
