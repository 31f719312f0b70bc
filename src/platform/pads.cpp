#include "platform/pads.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace roomfall::platform {
namespace {

static_assert(pad_slots == GLFW_JOYSTICK_LAST + 1);
static_assert(input::Button::PadA + GLFW_GAMEPAD_BUTTON_DPAD_LEFT == input::Button::PadLeft);

constexpr std::size_t most_mapping_bytes = 4 << 20;

// A stick at rest trembles, and each change would wake the game.
float steadied(float axis) { return std::abs(axis) < 0.15F ? 0 : std::round(axis * 32) / 32; }

input::Stick further(input::Stick a, input::Stick b) { return std::hypot(a.x, a.y) >= std::hypot(b.x, b.y) ? a : b; }

}  // namespace

std::optional<input::PadState> glfw_pad(int slot) {
    GLFWgamepadstate raw{};
    if (glfwGetGamepadState(slot, &raw) != GLFW_TRUE) return std::nullopt;
    const auto axis = [&](int index) { return steadied(raw.axes[index]); };
    input::PadState pad{.left = {axis(GLFW_GAMEPAD_AXIS_LEFT_X), axis(GLFW_GAMEPAD_AXIS_LEFT_Y)},
                        .right = {axis(GLFW_GAMEPAD_AXIS_RIGHT_X), axis(GLFW_GAMEPAD_AXIS_RIGHT_Y)},
                        .left_trigger = (axis(GLFW_GAMEPAD_AXIS_LEFT_TRIGGER) + 1) / 2,
                        .right_trigger = (axis(GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER) + 1) / 2};
    for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; ++button)
        pad.buttons[button] = raw.buttons[button] == GLFW_PRESS;
    return pad;
}

input::PadStates read_pads(const std::function<std::optional<input::PadState>(int slot)>& in_slot) {
    input::PadStates pads;
    for (int slot = 0; slot < pad_slots; ++slot) {
        const std::optional<input::PadState> pad = in_slot(slot);
        if (!pad) continue;
        std::optional<input::PadState>& all = pads.front() ? pads.back() : pads.front();
        const input::PadState others = all.value_or(input::PadState{});
        all = {others.buttons | pad->buttons, further(others.left, pad->left), further(others.right, pad->right),
               std::max(others.left_trigger, pad->left_trigger), std::max(others.right_trigger, pad->right_trigger)};
    }
    return pads;
}

formats::Result<std::string> users_pad_mappings(const play::Storage& storage) {
    const play::Place file{play::Area::Settings, "gamecontrollerdb.txt"};
    const auto bytes = storage.read(file, most_mapping_bytes);
    if (!bytes) return formats::fail(bytes.error());
    const std::optional<std::string> lines = formats::decode_text(bytes->value_or(""));
    if (!lines) return formats::fail(storage.real_path(file).string(), "is not a text file");
    const char* given = std::getenv("SDL_GAMECONTROLLERCONFIG");
    return *lines + '\n' + (given != nullptr ? given : "");
}

}  // namespace roomfall::platform
