#pragma once

#include <array>
#include "core/room.hpp"
#include "scene/maths.hpp"

namespace roomfall::scene {

// Vivid, or one for each kind of colour blindness.
enum class Palette : std::uint8_t { Vivid, Protan, Deutan, Tritan };

enum class Colouring : std::uint8_t { AsTheGame, Height, Piece, Random, Single };

// Layers repeat their colours and their patterns after this many.
inline constexpr int palette_size = 8;

// From the floor up.
struct LayerColours {
    std::array<Colour, palette_size> colours;

    Colour operator[](int y) const { return colours[y % palette_size]; }
    friend bool operator==(const LayerColours&, const LayerColours&) = default;
};

LayerColours layer_colours(Palette palette);
inline Colour layer_colour(Palette palette, int y) { return layer_colours(palette)[y]; }

// The colours of the aids. Each aid also has a shape of its own, so none depends on its colour.
namespace ink {
inline constexpr Colour complete = rgb(0xffe27a);
inline constexpr Colour hole = rgb(0xff5d73);
inline constexpr Colour danger = rgb(0xff4d5e);
inline constexpr Colour hint = rgb(0x6dffc0);
inline constexpr Colour ice = rgb(0x9fe8ff);
inline constexpr Colour guide = rgb(0xcfe0ff);
}  // namespace ink

// Gives cubes their colours.
struct Painter {
    Colouring colouring = Colouring::Height;
    Palette palette = Palette::Vivid;
    Colour single{1};
    LayerColours layers = layer_colours(palette);

    Colour at_rest(Paint paint, int y) const;
    // A piece in play, or in the preview. Where the stack's colours say nothing of pieces, it is paler than any of
    // them.
    Colour in_play(Paint paint) const;

    friend bool operator==(const Painter&, const Painter&) = default;
};

}  // namespace roomfall::scene
