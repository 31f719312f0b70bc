#include "app/room/pause.hpp"

#include "ui/kit/canvas.hpp"
#include "ui/kit/menus.hpp"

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
    if (count_ticks_ % ticks_a_count == 0) presentation_.mixer.play({audio::Sound::Countdown, 0});
    if (--count_ticks_ == 0) presentation_.mixer.play({audio::Sound::Countdown, 1});
}

std::optional<ui::Corner> Pause::draw(const FrameContext& frame, scene::Rect room, bool has_deck) {
    ui::Gui& gui = presentation_.gui;
    if (paused_) {
        ui::Canvas canvas = ui::Canvas::hud(gui);
        if (!frame.cards) ui::draw_banner(canvas, {room.centre().x, room.low.y}, gui.tr("Paused"_t), ui::colours::text);
        return std::nullopt;
    }
    if (count_ticks_ > 0) ui::draw_count(gui, room, (count_ticks_ - 1) / ticks_a_count + 1);
    return gui.using_touch() && has_deck ? std::nullopt : ui::corner_buttons(gui, frame.area);
}

}  // namespace roomfall::app
