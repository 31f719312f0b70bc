#pragma once

#include "app/launch.hpp"

namespace roomfall::platform {

// Opens the window and plays until the player quits, the system asks it to stop or the display is lost.
// The game is then saved.
formats::Result<void> play_in_window(play::Storage& storage, const app::Launch& launch,
                                     std::optional<scene::ivec2> size);

}  // namespace roomfall::platform
