#pragma once

#include "formats/script.hpp"
#include "play/storage/storage.hpp"
#include "scene/image.hpp"

namespace roomfall::platform {

// The state that a script reaches, drawn as the game would show it with the settings in `storage`. It needs no display.
formats::Result<scene::Image> snapshot(play::Storage& storage, const formats::Script& script, scene::ivec2 size);

}  // namespace roomfall::platform
