#pragma once

#include <array>
#include <string_view>

#include "formats/world.hpp"
#include "scene/image.hpp"
#include "scene/palette.hpp"

namespace roomfall::scene {

struct CubeLook {
    Colouring colouring = Colouring::AsTheGame;
    Colour colour = rgb(0x4f9dff);  // For Colouring::Single.
    float alpha = 1;
    bool textures = true;
    bool blending = true;  // Off, every cube is solid, and erased cubes shrink away.

    friend bool operator==(const CubeLook&, const CubeLook&) = default;
};

struct RoomLook {
    Colour floor = rgb(0x55649a);
    Colour walls = rgb(0x354278);
    Colour background = rgb(0x141a33);
    bool spawn_marker = false;

    friend bool operator==(const RoomLook&, const RoomLook&) = default;
};

struct LightLook {
    bool on = true;
    // To the viewer's right, up, and toward the viewer, from the middle of the floor, in room diagonals.
    // The light travels with the camera, so that every side of the stack is lit alike.
    vec3 position{-0.35F, 1.1F, 0.6F};
    Colour colour = rgb(0xfff6e8);

    friend bool operator==(const LightLook&, const LightLook&) = default;
};

// The player's choices about the picture. None can change a score. Where a colour or the light's position is as it is
// here, the world's is used.
struct Look {
    CubeLook cubes;
    RoomLook room;
    LightLook light;

    friend bool operator==(const Look&, const Look&) = default;
};

struct NamedLook {
    std::string_view name;
    Look look;
};
const std::array<NamedLook, 5>& named_looks();

// What the game shows to make the room readable.
struct Aids {
    bool ghost = true;
    bool shadow = true;
    bool guides = true;       // On the floor and the far walls.
    bool see_through = true;  // The piece and its ghost, where the stack hides them.
    bool completions = true;  // Units that the drop would complete.
    bool new_holes = true;    // Holes that it would cover.
    bool gaps = true;         // In nearly full units.
    bool holes = true;
    bool refusals = true;
    bool warning = true;
    bool maps = true;
    bool gauge = true;
    bool gizmo = true;
    bool arrows = true;
    bool key_strip = true;
    bool close_framing = true;  // Otherwise the whole room is always shown.

    friend bool operator==(const Aids&, const Aids&) = default;
};

// For a room that is only to be looked at.
inline constexpr Aids scenery_aids{
    .guides = false, .new_holes = false, .gaps = false, .holes = false, .warning = false};

struct Comfort {
    Palette palette = Palette::Vivid;
    bool patterns = false;  // A symbol for each layer, on its cubes.
    bool reduced_motion = false;

    friend bool operator==(const Comfort&, const Comfort&) = default;
};

// The wall and the background may be null; the others only while nothing is drawn.
struct Textures {
    ImagePtr cube;
    ImagePtr floor;
    ImagePtr wall;
    ImagePtr patterns;
    ImagePtr background;

    friend bool operator==(const Textures&, const Textures&) = default;
};

// All that decides how a game is pictured.
struct Style {
    Look look;  // With a colouring other than AsTheGame.
    Aids aids;
    Comfort comfort;
    Textures textures;
    float line_scale = 1;  // Pixels in a thin line.

    std::shared_ptr<const formats::World> world;
    bool shows_sky = false;  // The world's. Otherwise the background is a colour or a picture.
    bool lavish = false;     // There is time to draw all that a GPU can.

    LayerColours layers() const;
    Painter painter() const { return {look.cubes.colouring, comfort.palette, look.cubes.colour, layers()}; }
    // Puts the world's in place of whatever the player has left as it was.
    void enter(std::shared_ptr<const formats::World> entered);
};

}  // namespace roomfall::scene
