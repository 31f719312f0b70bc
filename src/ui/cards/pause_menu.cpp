#include "ui/cards/pause_menu.hpp"

#include <algorithm>

#include "ui/kit/card.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/touch_cards.hpp"
#include "ui/kit/widgets.hpp"

namespace roomfall::ui {

std::optional<PauseChoice> pause_menu(Gui& gui, vec2 centre, const PauseView& view, int& layers_shown) {
    std::vector<Option<PauseChoice>> options{{PauseChoice::Resume, "Resume"_t}};
    options.insert(options.end(), view.own.begin(), view.own.end());
    options.push_back({PauseChoice::Settings, "Settings"_t});
    options.push_back({PauseChoice::Leave, view.way_out, view.saves ? gui.tr("saves the game"_t) : ""});

    const Card card(gui, "paused", {.at = centre, .size = gui.px(320, 0)});
    heading(gui, gui.tr("Paused"_t));
    if (view.shared) note(gui, "A shared game allows a few pauses, of about five minutes in all."_t);
    gap(gui, 2);
    const std::optional<PauseChoice> choice =
        choose(options, [&](const auto& plain) { return option_buttons(gui, plain); });
    if (int shown = std::min(layers_shown, view.layers); view.layers > 1) {
        const FingerSized row(gui);
        if (slider_row(gui, {"Layers shown"_t}, shown, {1, view.layers}, shown == view.layers ? gui.tr("All"_t) : ""))
            layers_shown = shown == view.layers ? column_layers : shown;
    }
    return choice;
}

}  // namespace roomfall::ui
