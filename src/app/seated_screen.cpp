#include "app/seated_screen.hpp"

#include "ui/keys.hpp"

namespace roomfall::app {

void SeatedScreen::press(input::Button button, std::optional<input::Action> action) {
    if (pause_.paused() && (action == input::Action::Pause || goes_back(button))) {
        resume();
    } else if (action == input::Action::Pause && steering()) {
        pause(true);
    } else if (action && steering()) {
        if (!act(*action)) seat_.press(button, *action);
    } else if (action) {
        stage().press(button, *action, seat_.game());
    }
}

void SeatedScreen::pause(bool asked_for) {
    seat_.release_all();
    if (!steering()) return;
    pause_.pause(asked_for);
    seat_.set_live(false);
}

void SeatedScreen::resume() {
    pause_.resume();
    seat_.set_live(pause_.live());
}

Events SeatedScreen::run_tick() {
    seat_.tick();
    pause_.tick();
    seat_.set_live(pause_.live());
    return seat_.take_events();
}

void SeatedScreen::show_keys(scene::Rect area, const std::vector<Command>& route) {
    std::vector<input::Action> keys;
    for (const Command command : route) {
        if (const auto action = stage().facing().action_for(command, stage().layout())) keys.push_back(*action);
    }
    if (!keys.empty()) return ui::draw_route(shell_.gui, area, keys);
    ui::draw_key_strip(shell_.gui, area, stage().layout(), seat_.game().rules().hold);
}

}  // namespace roomfall::app
