#pragma once

#include "app/services/presentation.hpp"

namespace roomfall::app {

// A game in the middle, with a tidy stack that rises toward the far corner: for the title and the menu's pictures.
Game preview_game(const Rules& rules, int most_pieces = 110);

// Null without a renderer.
scene::ImagePtr picture_of(Presentation& presentation, const Game& game, const formats::RulesLook& look,
                           scene::ivec2 size);

}  // namespace roomfall::app
