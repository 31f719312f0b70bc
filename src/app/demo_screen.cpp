#include "app/demo_screen.hpp"

#include "app/title_screen.hpp"
#include "ui/gallery.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;

constexpr int ticks_before_again = 2 * ticks_per_second;

}  // namespace

Demo::Demo(Shell& shell, Game game, const formats::RulesLook& look)
    : game_(std::move(game)), stage_(shell, game_.rules().size, look) {}

void Demo::tick() {
    if (game_.ended() && ++ticks_since_end_ >= ticks_before_again) {
        game_ = Game(Setup{game_.rules(), game_.setup().seed + 1});
        stage_.forget_motion();
        ticks_since_end_ = 0;
    }
    for (const Command command : player_.commands(game_)) stage_.notice(game_.apply(command), game_);
    stage_.notice(game_.tick(), game_);
}

DemoScreen::DemoScreen(Shell& shell, Game game, const formats::RulesLook& look)
    : Screen(shell), demo_(shell, std::move(game), look), look_(look), pause_(shell) {}

void DemoScreen::press(input::Button button, std::optional<input::Action> action) {
    if (action == input::Action::Pause || goes_back(button))
        return pause_.paused() ? pause_.resume() : pause_.pause(true);
    if (action) stage().press(button, *action, demo_.game());
}

std::vector<scene::DrawList> DemoScreen::show(const Moment& moment) {
    ui::Gui& gui = shell_.gui;
    std::vector<scene::DrawList> rooms;
    rooms.push_back(stage().show(
        demo_.game(), moment,
        {.area = moment.area, .running = running(), .caption = ui::title_of(gui, look_) + " · " + gui.say("demo"_t)}));
    if (pause_.show(moment, stage().hud_layout().room)) pause_.pause(true);
    if (!pause_.paused() || !moment.cards) return rooms;
    const auto resumed = ui::ask<bool>(gui, moment.area.centre(), {"paused", gui.say("Paused"_t)},
                                       {{true, "Resume"_t}, {false, "Title"_t}});
    if (resumed == true) pause_.resume();
    if (resumed == false) shell_.go<TitleScreen>();
    return rooms;
}

}  // namespace roomfall::app
