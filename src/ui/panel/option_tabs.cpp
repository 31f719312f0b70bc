#include "ui/panel/option_tabs.hpp"

#include <algorithm>

#include "ui/kit/form.hpp"

namespace roomfall::ui {
namespace {

void language_row(Gui& gui, std::string& language) {
    static const std::vector<std::string> codes = language_codes();
    static const std::vector<std::string> own_names = [] {
        std::vector<std::string> names;
        names.reserve(codes.size());
        for (const std::string& code : codes) names.push_back(Catalogue::built_in(code).language());
        return names;
    }();
    std::vector<std::string> names{gui.tr("As the system"_t)};
    names.insert(names.end(), own_names.begin(), own_names.end());
    const auto found = std::find(codes.begin(), codes.end(), language);
    int chosen = found == codes.end() ? 0 : static_cast<int>(found - codes.begin()) + 1;
    if (list_row(gui, {"Language"_t}, chosen, names)) language = chosen == 0 ? "" : codes[chosen - 1];
}

std::string words_for(const Gui& gui, render::Detail detail) {
    if (detail.resolution < 1)
        return gui.tr("Now: Fast, at {}% resolution"_t, {std::to_string(std::lround(detail.resolution * 100))});
    return gui.tr(detail.multisampling ? "Now: Fine"_t : detail.effects ? "Now: Fast, with shadows"_t : "Now: Fast"_t);
}

FileActions data_rows(Gui& gui) {
    group(gui, "Your data"_t);
    warn_of_erasure(gui);
    FileActions actions;
    const float width = shared_width(2);
    actions.back_up = button(gui, "Back up"_t, {width});
    tooltip(gui, gui.tr("One file with your scores, saved games, rules, puzzles and settings."_t));
    same_line();
    actions.open = button(gui, "Restore"_t, {width});
    tooltip(gui, gui.tr("Open a backup from any computer or browser. Nothing here is removed."_t));
    return actions;
}

}  // namespace

void aids_tab(Gui& gui, scene::Aids& aids, settings::LiveFigures& figures) {
    const Scroller rows("aids");
    using scene::Aids;
    const auto reset = [&](auto... members) { ((aids.*members = Aids{}.*members), ...); };
    if (group(gui, "The piece"_t, true))
        reset(&Aids::ghost, &Aids::shadow, &Aids::guides, &Aids::see_through, &Aids::completions, &Aids::new_holes,
              &Aids::refusals);
    switch_row(gui, {"Ghost"_t, "A grey copy of the piece, where it will land."_t}, aids.ghost);
    switch_row(gui, {"Shadow"_t, "Darkens the stack straight under the piece."_t}, aids.shadow);
    switch_row(gui, {"Guides"_t, "A line with a bead for each layer of the fall, and lanes on the floor."_t},
               aids.guides);
    switch_row(gui, {"Show through"_t, "The piece and its ghost stay in sight behind the stack."_t}, aids.see_through);
    switch_row(gui, {"Completions"_t, "Units that the drop would complete light up."_t}, aids.completions);
    switch_row(gui, {"New holes"_t, "A cross on the ghost marks each column in which the drop would cover a cell."_t},
               aids.new_holes);
    switch_row(gui, {"Refusals"_t, "A move that fails shows what was in the way."_t}, aids.refusals);
    if (group(gui, "The stack"_t, true))
        reset(&Aids::gaps, &Aids::holes, &Aids::maps, &Aids::gauge, &Aids::warning, &Aids::close_framing);
    switch_row(
        gui,
        {"Close framing"_t, "Shows only as many layers as the stack needs. Off, the whole room is always in sight."_t},
        aids.close_framing);
    switch_row(gui, {"Gaps"_t, "A gold diamond marks each cell that a nearly full unit lacks."_t}, aids.gaps);
    switch_row(
        gui,
        {"Holes"_t,
         "A dark plate marks each column near the ghost that has a covered hole, in the colour of that layer."_t},
        aids.holes);
    switch_row(gui,
               {"Layer maps"_t, "Each layer from above: holes are rings, gaps are gold, and the ghost is white."_t},
               aids.maps);
    switch_row(gui, {"Gauge"_t, "How full each layer is, and how high the piece is."_t}, aids.gauge);
    switch_row(gui, {"Warning"_t, "A red line and a sound as the stack nears the top."_t}, aids.warning);
    if (group(gui, "The keys"_t, true)) reset(&Aids::gizmo, &Aids::arrows, &Aids::key_strip);
    switch_row(gui, {"Turn guide"_t, "Which key turns the piece which way."_t}, aids.gizmo);
    switch_row(gui, {"Floor arrows"_t, "Which way the move keys go from this side."_t}, aids.arrows);
    switch_row(gui, {"Key strip"_t, "The main keys, along the bottom."_t}, aids.key_strip);

    if (group(gui, "Live figures"_t, true)) figures = {};
    switch_row(gui, {"Pieces a second"_t}, figures.pace);
    switch_row(gui, {"Keys a piece"_t, "Presses, clicks and taps. A held key counts once."_t}, figures.keys);
    switch_row(gui, {"Erasures by kind"_t}, figures.kinds);
    switch_row(gui, {"Splits"_t, "The time at each quarter of the way to the goal or the finish."_t}, figures.splits);
    switch_row(gui, {"Attack"_t, "In versus: the holed layers that you have sent or cancelled."_t}, figures.attack);
    switch_row(gui, {"Against your best"_t, "How far you are ahead of your best game at the same point."_t},
               figures.best);
}

void web_page_row(Gui& gui, std::string& address) {
    constexpr std::size_t longest_address = 200;
    text_row(gui,
             {"Web page"_t, "Where your links lead. If it is empty, to the page or the server that you play on."_t},
             address, longest_address);
}

FileActions more_tab(Gui& gui, settings::Settings& settings, render::Detail detail) {
    const Scroller rows("more");
    if (group(gui, "Sound"_t, true)) settings.volumes = {};
    share_row(gui, {"Volume"_t}, settings.volumes.master);
    share_row(gui, {"Effects"_t}, settings.volumes.effects);
    share_row(gui, {"Music"_t}, settings.volumes.music);
    switch_row(gui, {"Mute"_t}, settings.volumes.muted);

    if (group(gui, "Comfort"_t, true)) settings.comfort = {};
    choice_row(gui, {"Palette"_t, "Layer colours that stay apart for each kind of colour blindness."_t},
               settings.comfort.palette, {"Vivid"_t, "Protanopia"_t, "Deuteranopia"_t, "Tritanopia"_t});
    switch_row(gui, {"Layer patterns"_t, "Each layer's cubes carry a symbol of their own."_t},
               settings.comfort.patterns);
    switch_row(gui, {"Reduced motion"_t, "No flashes, sparks or easing. The game is the same."_t},
               settings.comfort.reduced_motion);

    settings::Display& display = settings.display;
    if (group(gui, "Display"_t, true)) display = {};
    language_row(gui, display.language);
    share_row(gui, {"Interface size"_t}, display.ui_scale, settings::ranges::least_ui_scale,
              settings::ranges::most_ui_scale);
    choice_row(
        gui,
        {"Quality"_t,
         "Fine adds bevels, shadows, a glow and a living sky. Automatic draws as much as this machine can at full speed."_t},
        display.quality, {"Automatic"_t, "Fast"_t, "Fine"_t});
    if (display.quality == render::Quality::Automatic)
        paragraph(gui, words_for(gui, detail), colours::quiet, Font::Small);
    switch_row(gui, {"Full screen"_t}, display.full_screen);

    const FileActions actions = data_rows(gui);
    web_page_row(gui, settings.web_page);
    gap(gui, 8);
    if (button(gui, "Reset all settings"_t)) {
        const settings::Settings before = std::exchange(settings, settings::Settings());
        settings.last_name = before.last_name;
        settings.lesson_offered = before.lesson_offered;
    }
    return actions;
}

}  // namespace roomfall::ui
