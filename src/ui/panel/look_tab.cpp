#include "ui/panel/look_tab.hpp"

#include "ui/kit/form.hpp"

namespace roomfall::ui {
namespace {

// A copy keeps the title of the world that it was made from, and so goes by its file's name.
std::string own_world_name(const formats::World& world) {
    return formats::find_world(world.title) != nullptr ? world.name : world.title;
}

constexpr std::size_t longest_path = 1000;

// Returns the world that is to be copied.
std::optional<std::string> world_rows(Gui& gui, std::string& choice, const WorldsView& worlds) {
    std::vector<std::string> titles{gui.tr("As the game has it"_t)};
    int chosen = choice.empty() ? 0 : -1;
    for (const auto& world : worlds.all) {
        if (world->name == choice) chosen = static_cast<int>(titles.size());
        titles.push_back(titles.size() <= formats::world_names.size() ? gui.tr({world->title})
                                                                      : own_world_name(*world));
    }
    if (list_row(
            gui,
            {"World"_t,
             "The sky, the floor, the cubes' material, the light and the music. What you set below comes first."_t},
            chosen, titles, choice))
        choice = chosen == 0 ? "" : worlds.all[chosen - 1]->name;
    const formats::World* const built_in = worlds.shown != nullptr ? formats::find_world(worlds.shown->name) : nullptr;
    const Disabled disabled(built_in == nullptr);
    const bool copy = button(gui, "Copy this world"_t);
    tooltip(gui, gui.tr("A file that you can change, to make a world of your own."_t));
    return copy && built_in != nullptr ? std::optional(built_in->name) : std::nullopt;
}

void named_look_row(Gui& gui, scene::Look& look) {
    std::vector<std::string> names;
    int chosen = -1;
    for (const scene::NamedLook& named : scene::named_looks()) {
        if (named.look == look) chosen = static_cast<int>(names.size());
        names.push_back(gui.tr({named.name}));
    }
    if (list_row(gui, {"Named look"_t, "Sets the cubes, the room and the light at once."_t}, chosen, names,
                 gui.tr("Your own"_t))) {
        look = scene::named_looks()[chosen].look;
    }
}

void cube_rows(Gui& gui, scene::CubeLook& cubes) {
    if (group(gui, "Cubes"_t, true)) cubes = {};
    choice_row(gui, {"Colouring"_t, "What a cube's colour tells."_t}, cubes.colouring,
               {"As the game has it"_t, "By height"_t, "By piece"_t, "At random"_t, "One colour"_t});
    if (colour_row(gui, {"Cube colour"_t, "Gives every cube this one colour."_t}, cubes.colour))
        cubes.colouring = scene::Colouring::Single;
    share_row(gui, {"Alpha"_t, "Below 100% the cubes are translucent."_t}, cubes.alpha, settings::ranges::least_alpha);
    switch_row(gui, {"Textures"_t, "Pictures on the cubes, the floor and the walls."_t}, cubes.textures);
    switch_row(gui, {"Blending"_t, "Without it every cube is solid, and erased cubes shrink away."_t}, cubes.blending);
}

void room_rows(Gui& gui, scene::RoomLook& room) {
    if (group(gui, "Room"_t, true)) room = {};
    colour_row(gui, {"Floor"_t}, room.floor);
    colour_row(gui, {"Walls"_t}, room.walls);
    colour_row(gui, {"Background"_t}, room.background);
    switch_row(gui, {"Entry marker"_t, "A box round the place where pieces appear."_t}, room.spawn_marker);
}

void light_rows(Gui& gui, scene::LightLook& light) {
    if (group(gui, "Light"_t, true)) light = {};
    switch_row(gui, {"Lighting"_t}, light.on);
    const Disabled disabled(!light.on);
    const Phrase help = "The light's position. It travels with the camera."_t;
    share_row(gui, {"To the right"_t, help}, light.position.x, -settings::ranges::light_reach,
              settings::ranges::light_reach);
    share_row(gui, {"Above"_t, help}, light.position.y, 0, settings::ranges::light_reach);
    share_row(gui, {"In front"_t, help}, light.position.z, -settings::ranges::light_reach,
              settings::ranges::light_reach);
    colour_row(gui, {"Light colour"_t}, light.colour);
}

}  // namespace

void LookTab::picture_rows(Gui& gui, settings::OwnPictures& pictures) {
    if (group(gui, "Your pictures"_t, true)) pictures = {};
    if (gui.desktop().in_browser()) return;
    if (pictures != followed_) typed_ = followed_ = pictures;
    const auto row = [&](Phrase name, std::string settings::OwnPictures::*path) {
        const Phrase help = "The path of a PNG, JPEG or BMP. A picture dropped on the window goes on the cubes."_t;
        if (text_row(gui, {name, help}, typed_.*path, longest_path).finished)
            pictures.*path = formats::trimmed(typed_.*path);
    };
    row("On cubes"_t, &settings::OwnPictures::cubes);
    row("On the floor"_t, &settings::OwnPictures::floor);
    row("On the walls"_t, &settings::OwnPictures::walls);
    row("Behind"_t, &settings::OwnPictures::background);
}

PanelActions LookTab::draw(Gui& gui, settings::Settings& settings, const WorldsView& worlds) {
    const Scroller rows("look");
    PanelActions actions{.copy_world = world_rows(gui, settings.world, worlds)};
    named_look_row(gui, settings.look);
    cube_rows(gui, settings.look.cubes);
    room_rows(gui, settings.look.room);
    light_rows(gui, settings.look.light);
    picture_rows(gui, settings.pictures);
    actions.files.open = button(gui, "Open a file"_t);
    return actions;
}

}  // namespace roomfall::ui
