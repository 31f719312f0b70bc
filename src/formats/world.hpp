#pragma once

#include <array>

#include "formats/look.hpp"
#include "formats/tune.hpp"

// World files: how a game looks and sounds. None of it can change a score.
namespace roomfall::formats {

enum class Skyline : std::uint8_t { Hills, Towers, Dunes, Cave, Peaks, Planet };

template <>
inline constexpr auto names_of<Skyline> = name_table("hills", "towers", "dunes", "cave", "peaks", "planet");

struct Rgb {
    std::uint32_t hex = 0;

    friend bool operator==(Rgb, Rgb) = default;
};

// The numbers are percentages.
struct Sky {
    Rgb zenith;
    Rgb horizon;
    Rgb land;
    Skyline skyline = Skyline::Hills;
    Rgb sun;
    int sun_across = 0;  // Of the window, from its left.
    int sun_down = 0;
    int sun_size = 0;
    int stars = 0;
    Rgb veil;  // Curtains of light.
    int veils = 0;
    Rgb mote;  // Snow, sparks or dust.
    int motes = 0;
    int mote_fall = 0;  // Below 0 they rise.

    friend bool operator==(const Sky&, const Sky&) = default;
};

inline constexpr auto built_in_floors = name_table("floor", "grid", "sand", "slate", "frost", "rings");

struct World {
    std::string name;  // The file's, without its ending.
    std::string title;
    Sky sky;

    Rgb floor;
    std::string floor_tiles;
    Rgb walls;
    std::string cube_tiles;
    int gloss = 0;
    std::array<Rgb, 8> layers{};

    Rgb light;
    int light_right = 0;  // As a percentage of the room's diagonal.
    int light_above = 0;

    Tune music;

    friend bool operator==(const World&, const World&) = default;
};

// In the order of the Journey.
inline constexpr auto world_names = name_table("dawn", "city", "dunes", "cavern", "aurora", "cosmos");

// In any letter case. Null if no built-in one has that name.
const World* find_world(std::string_view name);
// For a game that names none.
const World& default_world(View view);

Result<World> read_world(const Source& source);
// Whether a parsed TOML file claims to be one.
bool is_world(const Value& root);

}  // namespace roomfall::formats
