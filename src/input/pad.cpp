#include "input/pad.hpp"

#include <cmath>

namespace roomfall::input {
namespace {

// The gap between the two keeps a trembling thumb from pressing twice.
constexpr float press_point = 0.6F;
constexpr float release_point = 0.4F;
constexpr float dead_zone = 0.2F;

int bit_of(Button button) { return static_cast<int>(button) - static_cast<int>(Button::PadA); }

float beyond_dead_zone(float tilt) {
    return std::abs(tilt) < dead_zone ? 0 : (tilt - std::copysign(dead_zone, tilt)) / (1 - dead_zone);
}

}  // namespace

std::vector<ButtonChange> PadReader::read(const std::optional<PadState>& state) {
    const PadState pad = state.value_or(PadState{});
    std::bitset<pad_button_count> down = pad.buttons;
    const auto lean = [&](Button button, float amount) {
        if (amount > (down_[bit_of(button)] ? release_point : press_point)) down.set(bit_of(button));
    };
    lean(Button::PadLeft, -pad.left.x);
    lean(Button::PadRight, pad.left.x);
    lean(Button::PadUp, -pad.left.y);
    lean(Button::PadDown, pad.left.y);
    lean(Button::PadLeftTrigger, pad.left_trigger);
    lean(Button::PadRightTrigger, pad.right_trigger);

    std::vector<ButtonChange> changes;
    for (int bit = 0; bit < pad_button_count; ++bit) {
        if (down[bit] != down_[bit]) changes.push_back({Button::PadA + bit, down[bit]});
    }
    down_ = down;
    orbit_ = {beyond_dead_zone(pad.right.x), beyond_dead_zone(pad.right.y)};
    connected_ = state.has_value();
    return changes;
}

}  // namespace roomfall::input
