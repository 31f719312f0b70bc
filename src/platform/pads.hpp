#pragma once

#include <functional>
#include <optional>

#include "input/pad.hpp"
#include "play/storage.hpp"

namespace roomfall::platform {

inline constexpr int pad_slots = 16;

// A stick at rest trembles, and each change would wake the game.
float steadied(float axis);

// The gamepads, in whichever slots they are.
input::PadStates read_pads(const std::function<std::optional<input::PadState>(int slot)>& in_slot);

// The lines of SDL_GAMECONTROLLERCONFIG, and of gamecontrollerdb.txt beside the settings.
formats::Result<std::string> users_pad_mappings(const play::Storage& storage);

}  // namespace roomfall::platform
