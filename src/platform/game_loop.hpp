#pragma once

#include "app/opening.hpp"

namespace roomfall::platform {

// Opens the window and plays until the player quits, or SIGTERM, SIGINT or SIGHUP comes. The game is then saved.
formats::Result<void> play_in_window(play::Storage& storage, const app::Launch& launch,
                                     std::optional<scene::ivec2> size);

}  // namespace roomfall::platform
