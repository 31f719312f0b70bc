#include "input/button.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstring>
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

// What else people call some keys, as letters_of() gives it.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> other_names{{{"escape", "esc"},
                                                                                     {"return", "enter"},
                                                                                     {"spacebar", "space"},
                                                                                     {"del", "delete"},
                                                                                     {"ins", "insert"},
                                                                                     {"pgup", "pageup"},
                                                                                     {"pgdn", "pagedown"},
                                                                                     {"control", "ctrl"},
                                                                                     {"rightcontrol", "rightctrl"},
                                                                                     {"altgr", "rightalt"}}};

// In small letters, and with no spaces.
std::string letters_of(std::string_view name) {
    std::string letters;
    for (const unsigned char c : name) {
        if (c != ' ' && c != '_') letters += static_cast<char>(std::tolower(c));
    }
    return letters;
}

bool same_letters(std::string_view a, std::string_view b) { return letters_of(a) == letters_of(b); }

std::string usual_name(std::string_view name) {
    std::string letters = letters_of(name);
    // As in "Left Arrow", "ArrowLeft" and "Left Shift".
    if (const std::size_t arrow = letters.find("arrow"); arrow != std::string::npos)
        letters.erase(arrow, std::strlen("arrow"));
    if (letters.starts_with("left") && letters != "left") letters.erase(0, std::strlen("left"));
    for (const auto& [other, usual] : other_names) {
        if (letters == other) return std::string(usual);
    }
    return letters;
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
    if (name.size() > unnamed.size() && same_letters(name.substr(0, unnamed.size()), unnamed)) {
        int code = 0;
        const auto parsed = std::from_chars(name.data() + unnamed.size(), name.data() + name.size(), code);
        if (parsed.ptr != name.data() + name.size() || code <= 0 || on_pad(Button{code})) return std::nullopt;
        return Button{code};
    }
    if (name == "_") return key('_');  // Inside a name it is only a separator.
    const std::string usual = usual_name(name);
    if (usual.empty() && !name.empty()) return std::nullopt;
    for (Button button = Button::None; button < Button::LeftShift + modifier_keys.size(); button = button + 1) {
        if (same_letters(usual, name_of(button))) return button;
    }
    for (int i = 0; i < pad_button_count; ++i) {
        if (same_letters(name, pad_buttons[i])) return Button::PadA + i;
    }
    return std::nullopt;
}

}  // namespace roomfall::input
