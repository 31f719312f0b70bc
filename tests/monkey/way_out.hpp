#pragma once

#include <functional>

#include "support/driver.hpp"

namespace roomfall::test::monkey {

enum class Device : std::uint8_t { Keys, Mouse, Pad, Touch };
inline constexpr int device_count = 4;

// From wherever the app is, and with that device alone, reaches the pause menu or the title as a player would: by
// whatever goes back or closes. Throws std::logic_error if it cannot. `pass_time` runs a frame of a tenth of a second.
void check_way_out(Driver& play, Device device, const std::function<void()>& pass_time);

}  // namespace roomfall::test::monkey
