#include "ui/hud/clip_display.hpp"

#include "ui/hud/callouts.hpp"
#include "ui/hud/freeze_meter.hpp"
#include "ui/hud/score_pane.hpp"
#include "ui/kit/menus.hpp"

namespace roomfall::ui {
namespace {

constexpr float clip_margin = 12;
constexpr float clip_column = 0.24F;  // The share of the width that the room leaves to the words.

}  // namespace

Rect room_in_clip(const Gui& gui, Rect area) {
    area.low.x += std::round(area.size().x * clip_column) - gui.px(clip_margin);
    return area.grown(-gui.px(clip_margin));
}

void draw_clip_display(Gui& gui, Rect area, const Game& game, const scene::Scene& scene, std::string_view caption) {
    Canvas canvas = Canvas::hud(gui);
    const float width = std::max(1.F, area.size().x * 0.42F);
    vec2 at = area.low + gui.px(clip_margin, 8);
    if (!caption.empty())
        at.y = canvas.text(at, caption, {Font::Body, colours::text, {}, width, true}).high.y - gui.px(6);
    at.y = canvas.text(at, headline_of(gui, game), {Font::Heading, colours::gold, {}, width, true}).high.y;
    if (game.freeze().on()) {
        const Rect meter{at, at + gui.px(150, 24)};
        draw_freeze_meter(canvas, meter, game, scene.freeze_worth(), false);
        at.y = meter.high.y;
    }
    draw_callouts(canvas, {at + gui.px(0, 4), at + vec2(width, gui.px(callouts_height))},
                  {.popups = scene.popups(), .reduced_motion = gui.settings().comfort.reduced_motion});
}

void draw_signature(Gui& gui, Rect area) {
    Canvas canvas = Canvas::hud(gui);
    draw_logo(canvas, vec2(area.low.x, area.high.y) + gui.px(clip_margin, -36), Font::Bold);
}

}  // namespace roomfall::ui
