#include "app/pause.hpp"

#include "ui/hud.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;

constexpr int ticks_a_count = 24;
constexpr int first_count = 3;

}  // namespace

void Pause::pause(bool asked_for) {
    if (!asked_for || count_ticks_ > 0) count_ticks_ = first_count * ticks_a_count;
    paused_ = true;
}

void Pause::resume() { paused_ = false; }

void Pause::tick() {
    if (count_ticks_ == 0) return;
    if (count_ticks_ % ticks_a_count == 0) shell_.mixer.play({audio::Sound::Countdown, 0});
    if (--count_ticks_ == 0) shell_.mixer.play({audio::Sound::Countdown, 1});
}

bool Pause::show(const Moment& moment, scene::Rect room) {
    ui::Gui& gui = shell_.gui;
    if (paused_) {
        ui::Canvas canvas = ui::Canvas::hud(gui);
        if (shell_.panel.open())
            ui::draw_banner(canvas, {room.centre().x, room.low.y}, gui.say("Paused"_t), ui::colours::text);
        return false;
    }
    if (count_ticks_ > 0) ui::draw_count(gui, room, (count_ticks_ - 1) / ticks_a_count + 1);
    const std::optional<ui::Corner> corner = ui::corner_buttons(gui, moment.area);
    if (corner == ui::Corner::Panel) shell_.panel.set_open(!shell_.panel.open());
    return corner == ui::Corner::Pause;
}

}  // namespace roomfall::app
