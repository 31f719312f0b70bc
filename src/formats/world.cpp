#include "formats/world.hpp"

#include <charconv>

#include "formats/built_in.hpp"
#include "formats/limits.hpp"
#include "formats/text.hpp"
#include "formats/toml.hpp"

namespace roomfall::formats {
namespace {

constexpr Range percent{0, 100};

void read_colour(const Field& field, Rgb& colour) {
    if (!field) return;
    const std::string text = field.text();
    const std::string_view digits = trimmed(text).substr(trimmed(text).starts_with('#') ? 1 : 0);
    const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), colour.hex, 16);
    if (digits.size() != 6 || parsed.ptr != digits.data() + digits.size())
        field.refuse("must be a colour, as in \"#ff8800\"");
}

void read_tiles(const Field& field, std::span<const std::string_view> names, std::string& tiles) {
    if (const auto place = field.choice("picture", names)) tiles = names[*place];
}

void read_sky(const Field& table, Sky& sky) {
    table.allow_keys(name_table("zenith", "horizon", "land", "skyline", "sun", "sun_across", "sun_down", "sun_size",
                                "stars", "veil", "veils", "mote", "motes", "mote_fall"));
    read_colour(table["zenith"], sky.zenith);
    read_colour(table["horizon"], sky.horizon);
    read_colour(table["land"], sky.land);
    table["skyline"].read(sky.skyline);
    read_colour(table["sun"], sky.sun);
    table["sun_across"].read(sky.sun_across, percent);
    table["sun_down"].read(sky.sun_down, percent);
    table["sun_size"].read(sky.sun_size, percent);
    table["stars"].read(sky.stars, percent);
    read_colour(table["veil"], sky.veil);
    table["veils"].read(sky.veils, percent);
    read_colour(table["mote"], sky.mote);
    table["motes"].read(sky.motes, percent);
    table["mote_fall"].read(sky.mote_fall, {-100, 100});
}

void read_room(const Field& table, World& world) {
    table.allow_keys(name_table("floor", "floor_tiles", "walls", "cube_tiles", "gloss", "layers", "light",
                                "light_right", "light_above"));
    read_colour(table["floor"], world.floor);
    read_tiles(table["floor_tiles"], built_in_floors, world.floor_tiles);
    read_colour(table["walls"], world.walls);
    read_tiles(table["cube_tiles"], world_tiles, world.cube_tiles);
    table["gloss"].read(world.gloss, percent);
    std::size_t layers = 0;
    table["layers"].for_each(static_cast<int>(world.layers.size()),
                             [&](const Field& item) { read_colour(item, world.layers[layers++]); });
    if (table["layers"] && layers != world.layers.size()) table["layers"].refuse("must have eight colours");
    read_colour(table["light"], world.light);
    table["light_right"].read(world.light_right, {-200, 200});
    table["light_above"].read(world.light_above, {0, 200});
}

// What the file leaves out is its base's. The built-in ones leave out nothing.
Result<World> read_world_on(const Source& source, bool built_in) {
    const Result<Value> root = parse_toml(source);
    if (!root) return fail(root.error());
    Reading reading(source, *root);
    const Field table = reading.root();
    table.check_version();
    table.allow_keys(name_table("version", "base", "title", "sky", "room", "music"));
    World world = built_in ? World{} : *find_world(world_names[table["base"].choice("world", world_names).value_or(0)]);
    world.title = world.name = name_from_label(source);
    table["title"].read(world.title);
    world.title = tidy_line(world.title, max_title);
    read_sky(table["sky"], world.sky);
    read_room(table["room"], world);
    read_tune(table["music"], world.music);
    return reading.result(std::move(world));
}

}  // namespace

const World* find_world(std::string_view name) {
    static const std::vector<World> worlds = [] {
        std::vector<World> all;
        all.reserve(world_names.size());
        for (const std::string_view each : world_names)
            all.push_back(read_world_on(built_in_source("worlds", each), true).value());
        return all;
    }();
    const std::optional<std::size_t> place = find_name(name, world_names);
    return place ? &worlds[*place] : nullptr;
}

const World& default_world(View view) {
    return *find_world(view == View::Flat ? "city" : view == View::Pit ? "dunes" : "aurora");
}

Result<World> read_world(const Source& source) { return read_world_on(source, false); }

bool is_world(const Value& root) {
    const auto has_table = [&](std::string_view key) {
        return root.find(key) != nullptr && root.find(key)->get<Value::Table>() != nullptr;
    };
    return has_table("sky") || has_table("room") || has_table("music");
}

}  // namespace roomfall::formats
