#pragma once

#include <functional>
#include <optional>

#include "input/input_event.hpp"
#include "play/storage/storage.hpp"

namespace roomfall::platform {

inline constexpr int pad_slots = 16;

// A stick at rest trembles, and each change would wake the game.
float steadied(float axis);

// The gamepads, in whichever slots they are.
input::PadStates read_pads(const std::function<std::optional<input::PadState>(int slot)>& in_slot);

// Turns the pads' states into signals. A pad is heard by every program at once, so it counts only while the game has
// the focus, and what is held as the focus comes back counts only once it has been let go of.
class PadWatcher {
public:
    void watch(const input::PadStates& pads, bool focused, double time, std::vector<input::InputEvent>& events);
    bool any_pad() const { return reported_.front().has_value(); }

private:
    input::PadStates reported_;
    std::array<bool, input::pad_count> ignored_{};
};

// The lines of SDL_GAMECONTROLLERCONFIG, and of gamecontrollerdb.txt beside the settings.
formats::Result<std::string> users_pad_mappings(const play::Storage& storage);

}  // namespace roomfall::platform
