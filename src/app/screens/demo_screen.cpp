#include "app/screens/demo_screen.hpp"

#include "ui/kit/words.hpp"

namespace roomfall::app {

using namespace ui::literals;

DemoScreen::DemoScreen(Services& services, const Game& start, const formats::RulesLook& look, ui::Phrase way_out)
    : Screen(services), demo_(services.presentation, start, look), pause_(services.presentation), way_out_(way_out) {}

void DemoScreen::press(const Press& press) {
    if (press.action == input::Action::Pause || press.goes_back())
        return pause_.paused() ? pause_.resume() : pause_.pause(true);
    if (press.action) view().press(press.button, *press.action, demo_.game());
}

void DemoScreen::act() {
    const std::optional<ui::Corner> corner = std::exchange(corner_, std::nullopt);
    const std::optional<ui::PauseChoice> choice = std::exchange(choice_, std::nullopt);
    if (corner == ui::Corner::Pause) pause_.pause(true);
    if (corner == ui::Corner::Panel || choice == ui::PauseChoice::Settings)
        services_.panel.set_open(!services_.panel.open());
    if (choice == ui::PauseChoice::Resume) pause_.resume();
    if (choice == ui::PauseChoice::Leave) go(route::Back{});
}

std::vector<scene::DrawList> DemoScreen::draw(const FrameContext& frame) {
    std::vector<scene::DrawList> rooms;
    rooms.push_back(view().draw(demo_.game(), frame,
                                {.area = frame.area,
                                 .running = running(),
                                 .caption = ui::title_of(gui(), view().look()) + " · " + gui().tr("demo"_t)}));
    corner_ = pause_.draw(frame, view().hud_layout().room, false);
    if (int layers_shown = column_layers; pause_.paused() && frame.cards)
        choice_ = ui::pause_menu(gui(), frame.area.centre(), {.way_out = way_out_}, layers_shown);
    return rooms;
}

}  // namespace roomfall::app
