#include "scene/look.hpp"

namespace roomfall::scene {

const std::array<NamedLook, 5>& named_looks() {
    static const std::array<NamedLook, 5> looks{{
        {"Night", {}},
        {"Glass",
         {.cubes = {.colouring = Colouring::Single, .colour = Colour(0.5F), .alpha = 0.5F, .textures = false}}},
        {"Toy box",
         {.cubes = {.colouring = Colouring::Piece},
          .room = {.floor = rgb(0x8a6544), .walls = rgb(0x3d6863), .background = rgb(0x15282a)}}},
        {"Ember",
         {.room = {.floor = rgb(0x5e3f3d), .walls = rgb(0x57303c), .background = rgb(0x21111a)},
          .light = {.position = {0.6F, 0.7F, 0.5F}, .colour = rgb(0xffd9ae)}}},
        {"Poster",
         {.cubes = {.textures = false},
          .room = {.floor = rgb(0x33353b), .walls = rgb(0x202126), .background = rgb(0x0c0c0f)},
          .light = {.on = false}}},
    }};
    return looks;
}

}  // namespace roomfall::scene
