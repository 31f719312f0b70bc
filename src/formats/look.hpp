#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "formats/field.hpp"

namespace roomfall::formats {

enum class View : std::uint8_t { Orbit, Pit, Flat };
enum class Colouring : std::uint8_t { Height, Piece, Random };

template <>
inline constexpr auto names_of<View> = name_table("orbit", "pit", "flat");
template <>
inline constexpr auto names_of<Colouring> = name_table("height", "piece", "random");

// The first of each is the default.
inline constexpr auto built_in_tiles = name_table("cube", "shaded", "mosaic", "gem");
// A world may have any of these.
inline constexpr auto world_tiles =
    name_table("cube", "shaded", "mosaic", "gem", "neon", "stone", "crystal", "ice", "halo");
inline constexpr auto built_in_backgrounds = name_table("plain", "dusk");

struct Picture {
    std::string built_in;  // Always one of the names above. With a `file`, it is the default, to fall back on.
    // Empty, or the resolved path of a PNG, JPEG or BMP. It has not been opened, and may be missing or broken.
    std::filesystem::path file;

    friend bool operator==(const Picture&, const Picture&) = default;
};

// The [look] table of a rules file. It never affects a score.
struct RulesLook {
    std::string title;
    std::string blurb;  // One short line for the menu.
    View view = View::Orbit;
    Colouring colouring = Colouring::Height;
    Picture tiles{std::string(built_in_tiles.front())};
    Picture background{std::string(built_in_backgrounds.front())};
    // By name. The game passes through them as it speeds up.
    std::vector<std::string> worlds;

    friend bool operator==(const RulesLook&, const RulesLook&) = default;
};

// `view` if it suits the room: a one-deep room is flat, and a deep one is not.
View suited_view(View view, RoomSize size);

// By its ending.
bool is_picture_path(const std::filesystem::path& path);
RulesLook without_paths(RulesLook look);

// Changes what `table` gives. The rest of `look` stays, except a view that does not suit the room.
void read_look(const Field& table, RoomSize size, RulesLook& look);
// For a file in `folder`. A picture that is not inside it is written as its built-in one.
Value look_value(const RulesLook& look, const std::filesystem::path& folder = {});

}  // namespace roomfall::formats
