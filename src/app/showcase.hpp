#pragma once

#include "app/shell.hpp"

namespace roomfall::app {

// A game in the middle, with a tidy stack that rises toward the far corner: for the title and the menu's pictures.
Game showcase(const Rules& rules, std::uint64_t seed);

// Null without a renderer.
scene::ImagePtr picture_of(Shell& shell, const formats::RulesFile& rules, scene::ivec2 size);

}  // namespace roomfall::app
