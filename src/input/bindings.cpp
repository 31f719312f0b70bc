#include "input/bindings.hpp"

#include <algorithm>

namespace roomfall::input {
namespace {

struct Default {
    std::string_view name;
    Slots slots;
};

// In the order of Action.
constexpr std::array<Default, action_count> defaults{{
    {"move_left", {Button::Left, Button::None, Button::PadLeft}},
    {"move_right", {Button::Right, Button::None, Button::PadRight}},
    {"move_away", {Button::Up, Button::None, Button::PadUp}},
    {"move_toward", {Button::Down, Button::None, Button::PadDown}},
    {"tip_away", {key('Q'), Button::None, Button::PadY}},
    {"tip_toward", {key('A'), Button::None, Button::PadX}},
    {"spin_left", {key('W'), Button::None, Button::PadLeftBumper}},
    {"spin_right", {key('S'), Button::None, Button::PadRightBumper}},
    {"roll_left", {key('E'), Button::None, Button::PadLeftStick}},
    {"roll_right", {key('D'), Button::None, Button::PadB}},
    {"half_tip", {key('Z')}},
    {"half_spin", {key('X')}},
    {"half_roll", {key('B')}},
    {"soft_drop", {Button::LeftShift, Button::None, Button::PadLeftTrigger}},
    {"flat_turn_right", {Button::Up, key('X'), Button::PadB}},
    {"flat_turn_left", {key('Z'), Button::None, Button::PadX}},
    {"flat_half_turn", {key('A'), Button::None, Button::PadY}},
    {"flat_soft_drop", {Button::Down, Button::None, Button::PadDown}},
    {"hard_drop", {Button::Space, Button::None, Button::PadA}},
    {"hold", {key('C'), Button::None, Button::PadRightTrigger}},
    {"freeze", {key('F'), Button::None, Button::PadRightStick}},
    {"hint", {key('H')}},
    {"undo", {key('U'), Button::Backspace}},
    {"redo", {key('I')}},
    {"retry", {Button::F1 + 1}},
    {"glass", {key('V')}},
    {"cut_lower", {Button::PageDown}},
    {"cut_higher", {Button::PageUp}},
    {"view_left", {key(',')}},
    {"view_right", {key('.')}},
    {"view_top", {key('1')}},
    {"view_front", {key('2')}},
    {"view_side", {key('3')}},
    {"whole_room", {key('4')}},
    {"view_reset", {key('R'), Button::None, Button::PadRightStick}},
    {"zoom_in", {key('=')}},
    {"zoom_out", {key('-')}},
    {"pause", {key('P'), Button::Escape, Button::PadStart}},
    {"panel", {Button::Tab, Button::None, Button::PadBack}},
    {"help", {Button::F1}},
    {"mute", {key('M')}},
    {"full_screen", {Button::F11}},
    {"screenshot", {Button::F1 + 8}},
}};

struct Halves {
    Action action;
    std::array<Button, 2> keys;
};

constexpr std::array<Halves, 20> default_halves{{
    {Action::MoveLeft, {key('A'), Button::Left}},
    {Action::MoveRight, {key('D'), Button::Right}},
    {Action::MoveAway, {key('W'), Button::Up}},
    {Action::MoveToward, {key('S'), Button::Down}},
    {Action::TipAway, {key('R'), key('I')}},
    {Action::TipToward, {key('F'), key('K')}},
    {Action::SpinLeft, {key('Q'), key('U')}},
    {Action::SpinRight, {key('E'), key('O')}},
    {Action::RollLeft, {key('T'), key('J')}},
    {Action::RollRight, {key('G'), key('L')}},
    {Action::SoftDrop, {Button::LeftShift, Button::RightShift}},
    {Action::FlatTurnRight, {key('W'), Button::Up}},
    {Action::FlatTurnLeft, {key('Q'), key('L')}},
    {Action::FlatHalfTurn, {key('E'), key('K')}},
    {Action::FlatSoftDrop, {key('S'), Button::Down}},
    {Action::HardDrop, {Button::Space, Button::Enter}},
    {Action::Hold, {key('C'), key('/')}},
    {Action::Freeze, {key('V'), key(';')}},
    {Action::ViewLeft, {key('Z'), key(',')}},
    {Action::ViewRight, {key('X'), key('.')}},
}};

bool has(const Slots& slots, Button button) {
    return button != Button::None && std::find(slots.begin(), slots.end(), button) != slots.end();
}

// A pad has no button to spare, so one that has both resets the view only in games without Freeze.
bool take_turns(Action a, Action b) { return std::min(a, b) == Action::Freeze && std::max(a, b) == Action::ViewReset; }

bool share_a_layout(Action a, Action b) {
    return (in_layout(a, Layout::Deep) && in_layout(b, Layout::Deep)) ||
           (in_layout(a, Layout::Flat) && in_layout(b, Layout::Flat));
}

}  // namespace

Bindings::Bindings() {
    std::transform(defaults.begin(), defaults.end(), slots_.begin(), [](const Default& row) { return row.slots; });
}

std::array<Bindings, 2> Bindings::halves() {
    std::array<Bindings, 2> both;
    for (const int side : {0, 1}) {
        both[side].slots_ = {};
        for (const Halves& row : default_halves) both[side][row.action] = {row.keys[side]};
    }
    return both;
}

std::optional<Action> Bindings::action_of(Button button, Layout layout) const {
    for (int i = 0; i < action_count; ++i) {
        const auto action = static_cast<Action>(i);
        if (in_layout(action, layout) && has(slots_[i], button)) return action;
    }
    return std::nullopt;
}

std::optional<Action> Bindings::conflict(Action action, Button button) const {
    for (int i = 0; i < action_count; ++i) {
        const auto other = static_cast<Action>(i);
        if (other == action || (on_pad(button) && take_turns(action, other))) continue;
        if (share_a_layout(action, other) && has(slots_[i], button)) return other;
    }
    return std::nullopt;
}

void Bindings::give_way(Action action) {
    for (Button& button : (*this)[action]) {
        if (conflict(action, button)) button = Button::None;
    }
}

Button Bindings::shown(Action action, bool pad) const {
    const Slots& slots = (*this)[action];
    if (pad && slots[pad_slot] != Button::None) return slots[pad_slot];
    // A key that an earlier action has taken does not work for this one.
    const auto works = [&](Button button) {
        return button != Button::None && conflict(action, button).value_or(action) >= action;
    };
    return works(slots[0]) || !works(slots[1]) ? slots[0] : slots[1];
}

std::string_view name_of(Action action) { return defaults[static_cast<int>(action)].name; }

}  // namespace roomfall::input
