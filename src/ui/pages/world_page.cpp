#include "ui/pages/world_page.hpp"

#include <fmt/format.h>

#include "ui/kit/card.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/menus.hpp"
#include "ui/kit/touch_cards.hpp"
#include "ui/kit/widgets.hpp"

namespace roomfall::ui {
namespace {

std::string hex_text(scene::Colour colour) {
    const Rgba bytes = scene::rgba(colour);
    return fmt::format("#{:02x}{:02x}{:02x}", bytes.r, bytes.g, bytes.b);
}

// The rows of one section of the file.
struct WorldRows {
    Gui& gui;
    const char* section;
    std::optional<play::TomlEntry>& change;

    void colour(Phrase name, const char* key, formats::Rgb now) const {
        if (scene::Colour value = scene::rgb(now.hex); colour_row(gui, {name}, value))
            change = {section, key, hex_text(value)};
    }
    void amount(Phrase name, const char* key, int value, Range range = {0, 100}) const {
        if (slider_row(gui, {name}, value, range)) change = {section, key, value};
    }
    // The names are shown as the file has them.
    void one_of(Phrase name, const char* key, std::string_view now, std::span<const std::string_view> names) const {
        const std::vector<std::string> options(names.begin(), names.end());
        int chosen = static_cast<int>(std::find(names.begin(), names.end(), now) - names.begin());
        if (list_row(gui, {name}, chosen, options)) change = {section, key, names[chosen]};
    }
};

void sky_rows(const WorldRows& rows, const formats::Sky& sky) {
    group(rows.gui, "Sky"_t);
    rows.colour("Overhead"_t, "zenith", sky.zenith);
    rows.colour("Horizon"_t, "horizon", sky.horizon);
    rows.one_of("Skyline"_t, "skyline", formats::name_of(sky.skyline), formats::names_of<formats::Skyline>);
    rows.colour("Land"_t, "land", sky.land);
    rows.colour("Sun or moon"_t, "sun", sky.sun);
    rows.amount("Its size"_t, "sun_size", sky.sun_size);
    rows.amount("Stars"_t, "stars", sky.stars);
    rows.colour("Veils' colour"_t, "veil", sky.veil);
    rows.amount("Veils"_t, "veils", sky.veils);
}

void material_rows(const WorldRows& rows, const formats::World& world) {
    group(rows.gui, "Room"_t);
    rows.colour("Floor"_t, "floor", world.floor);
    rows.one_of("Floor's tiles"_t, "floor_tiles", world.floor_tiles, formats::built_in_floors);
    rows.colour("Walls"_t, "walls", world.walls);
    rows.one_of("Cubes"_t, "cube_tiles", world.cube_tiles, formats::world_tiles);
    rows.amount("Gloss"_t, "gloss", world.gloss);
    rows.colour("Light"_t, "light", world.light);

    group(rows.gui, "Layers, from the floor up"_t);
    formats::Value::List layers;
    bool changed = false;
    for (const formats::Rgb layer : world.layers) {
        const std::string name = std::to_string(layers.size() + 1);
        scene::Colour colour = scene::rgb(layer.hex);
        changed = colour_row(rows.gui, {{name}}, colour) || changed;
        layers.emplace_back(hex_text(colour));
    }
    if (changed) rows.change = {rows.section, "layers", std::move(layers)};
}

}  // namespace

WorldChoice world_page(Gui& gui, const formats::World& world, bool changed) {
    WorldChoice choice;
    const FingerSized fingers(gui);
    CardPlace place = title_menu_spot(gui);
    place.size.y = gui.px(place.anchor == anchor::bottom ? 520 : 660);
    const Card card(gui, "world", place);
    heading(gui, world.title);
    {
        const Scroller rows("world", {0, -gui.px(52)});
        sky_rows({gui, "sky", choice.change}, world.sky);
        material_rows({gui, "room", choice.change}, world);
        note(gui, "The rest, such as the music, is in the world's file."_t);
    }
    const float half = shared_width(2);
    choice.done = button(gui, "Done"_t, {half, Emphasis::Chosen, true});
    focus_at_first();
    same_line();
    const Disabled disabled(!changed);
    choice.revert = button(gui, "Undo the changes"_t, {.width = half, .large = true});
    return choice;
}

}  // namespace roomfall::ui
