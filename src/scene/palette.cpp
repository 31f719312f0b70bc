#include "scene/palette.hpp"

#include <algorithm>
#include <array>

namespace roomfall::scene {
namespace {

// In the palettes for colour blindness, neighbours differ in lightness and along the axis that such eyes still see.
constexpr std::array<std::array<std::uint32_t, palette_size>, 4> palettes{{
    {0x3672f5, 0x1cc3de, 0x27b45c, 0xf0cf2e, 0xf7822a, 0xe63a55, 0xee72cf, 0x8455ea},
    {0x2458d8, 0xe9c92c, 0x63b9f5, 0x96700f, 0xbfc4cf, 0x5a45a8, 0xd89a3c, 0x2f8f8f},
    {0x1f62d0, 0xf0c43a, 0x66bdf2, 0xb4540e, 0xc3c3cc, 0x5c3fa6, 0xe08d3a, 0x2a9c8c},
    {0xd62b3a, 0x4fd6d6, 0x7b3f8f, 0xf5a3b5, 0x0f7f86, 0xc9c9c9, 0xf0642f, 0x23408c},
}};

// The first seven pieces of a set take the colours that players of flat games expect of I, O, T, J, L, S and Z.
constexpr std::array<int, palette_size> piece_places{1, 3, 7, 0, 4, 2, 5, 6};

Colour piece_colour(Palette palette, Paint paint) {
    if (paint.piece == Paint::no_piece) return rgb(0x8791a8);
    const Colour colour = layer_colour(palette, piece_places[paint.piece % palette_size]);
    const int round = paint.piece / palette_size % 3;
    return round == 0 ? colour : glm::mix(colour, round == 1 ? white : black, 0.3F);
}

Colour random_colour(Palette palette, Paint paint) {
    const int shade = paint.random / palette_size % 4;
    return glm::mix(layer_colour(palette, paint.random), white, 0.09F * static_cast<float>(shade));
}

}  // namespace

LayerColours layer_colours(Palette palette) {
    const auto& levels = palettes[static_cast<int>(palette)];
    LayerColours layers{};
    std::transform(levels.begin(), levels.end(), layers.colours.begin(), rgb);
    return layers;
}

Colour Painter::at_rest(Paint paint, int y) const {
    // A trace of the layer's colour keeps the layers apart.
    if (paint.piece == Paint::rubble) return glm::mix(rgb(y % 2 == 0 ? 0x6d7486 : 0x8d94a5), layers[y], 0.1F);
    switch (colouring) {
        case Colouring::Piece: return piece_colour(palette, paint);
        case Colouring::Random: return random_colour(palette, paint);
        case Colouring::Single: return single;
        default: return layers[y];
    }
}

Colour Painter::in_play(Paint paint) const {
    if (colouring == Colouring::Piece || colouring == Colouring::Random) return at_rest(paint, 0);
    return glm::mix(piece_colour(palette, paint), white, 0.6F);
}

}  // namespace roomfall::scene
