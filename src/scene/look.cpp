#include "scene/look.hpp"

namespace roomfall::scene {

const std::array<NamedLook, 5>& named_looks() {
    static const std::array<NamedLook, 5> looks{{
        {"As the world", {}},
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

// The palettes for colour blindness are the same in every world.
LayerColours Style::layers() const {
    LayerColours layers = layer_colours(comfort.palette);
    for (int y = 0; world && comfort.palette == Palette::Vivid && y < palette_size; ++y)
        layers.colours[y] = rgb(world->layers[y].hex);
    return layers;
}

void Style::enter(std::shared_ptr<const formats::World> entered) {
    const Look untouched;
    const auto unless_set = [](vec3& value, vec3 as_it_was, vec3 worlds) {
        if (value == as_it_was) value = worlds;
    };
    world = std::move(entered);
    shows_sky = look.room.background == untouched.room.background && !textures.background;
    unless_set(look.room.floor, untouched.room.floor, rgb(world->floor.hex));
    unless_set(look.room.walls, untouched.room.walls, rgb(world->walls.hex));
    if (comfort.palette == Palette::Vivid) unless_set(look.light.colour, untouched.light.colour, rgb(world->light.hex));
    const vec2 place = vec2(world->light_right, world->light_above) / 100.F;
    unless_set(look.light.position, untouched.light.position, {place, untouched.light.position.z});
}

}  // namespace roomfall::scene
