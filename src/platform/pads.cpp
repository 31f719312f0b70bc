#include "platform/pads.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace roomfall::platform {
namespace {

constexpr std::size_t most_mapping_bytes = 4 << 20;

input::Stick further(input::Stick a, input::Stick b) { return std::hypot(a.x, a.y) >= std::hypot(b.x, b.y) ? a : b; }

}  // namespace

float steadied(float axis) { return std::abs(axis) < 0.15F ? 0 : std::round(axis * 32) / 32; }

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

void PadWatcher::watch(const input::PadStates& pads, bool focused, double time,
                       std::vector<input::InputEvent>& events) {
    for (int number = 0; number < input::pad_count; ++number) {
        std::optional<input::PadState> pad = pads[number];
        const bool held = pad && (pad->buttons.any() || std::max(pad->left_trigger, pad->right_trigger) > 0.5F);
        ignored_[number] = !focused || (ignored_[number] && held);
        if (pad && ignored_[number]) pad = input::PadState{};
        if (std::exchange(reported_[number], pad) != pad) events.push_back({time, input::PadChange{pad, number}});
    }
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
