#pragma once

#include "formats/script.hpp"
#include "play/round/highlight.hpp"
#include "play/storage/storage.hpp"
#include "scene/image.hpp"

namespace roomfall::platform {

// The state that a script reaches, drawn as the game would show it with the settings in `storage`. It needs no display.
formats::Result<scene::Image> snapshot(play::Storage& storage, const formats::Script& script, scene::ivec2 size);
// That span of a record as a GIF, likewise.
formats::Result<std::string> draw_clip(play::Storage& storage, formats::Record record, play::Span span);

}  // namespace roomfall::platform
