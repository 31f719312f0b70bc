#include "ui/hud/freeze_meter.hpp"

#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

constexpr Rgba frost{34, 122, 168, 255};
constexpr int last_freeze_ticks = 10 * ticks_per_second;

void fill_bar(Canvas& canvas, Rect bar, int done, int whole, Rgba colour) {
    const float rounding = canvas.gui().px(4);
    const float right = bar.low.x + bar.size().x * static_cast<float>(done) / static_cast<float>(whole);
    canvas.box(bar, colours::field, rounding);
    if (done > 0) canvas.box({bar.low, {std::ceil(right), bar.high.y}}, colour, rounding);
}

// The time is told only when it may end the Freeze.
std::string what_is_left(const Gui& gui, Freeze freeze) {
    if (freeze.ticks_left > last_freeze_ticks) return gui.tr("{} left"_t, {std::to_string(freeze.pieces_left)});
    return gui.tr("{} s"_t, {std::to_string((freeze.ticks_left - 1) / ticks_per_second + 1)});
}

std::string units_held(const Gui& gui, const scene::Worth& worth) {
    if (worth.units.plane > 0) return gui.tr("Planes"_t) + ' ' + std::to_string(worth.units.plane);
    return gui.tr("Lines"_t) + ' ' + std::to_string(worth.units.total());
}

}  // namespace

void draw_freeze_meter(Canvas& canvas, Rect place, const Game& game, const scene::Worth& worth, bool steering) {
    Gui& gui = canvas.gui();
    const Rules& rules = game.rules();
    const Freeze freeze = game.freeze();
    const bool ready = freeze.charged(rules);
    const bool low = place.size().y < gui.px(freeze_pane_height);
    const bool shows_key = steering && !gui.using_touch() && (ready || freeze.on());
    const std::string key = shows_key ? gui.label(input::Action::Freeze) : "";
    gui.name("Freeze meter", place);

    Rect bar = place;
    if (!low) {
        canvas.pane(place, "FREEZE"_t);
        bar = {place.low + gui.px(12, 60), place.high - gui.px(12, 10)};
    }
    if (freeze.on()) {
        fill_bar(canvas, bar, freeze.pieces_left, rules.freeze_pieces, frost);
    } else {
        fill_bar(canvas, bar, freeze.charge, rules.freeze_cubes, ready ? frost : colours::chosen);
    }
    if (ready || freeze.on()) canvas.frame(place, scene::rgba(scene::ink::ice), gui.px(low ? 4 : 8), gui.px(2));

    const std::string points = "+" + number(gui, worth.points);
    if (low) {
        const std::string words = freeze.on() ? what_is_left(gui, freeze) + "  ·  " + points
                                  : ready     ? gui.tr("Freeze is ready"_t) + (key.empty() ? "" : "  ·  " + key)
                                              : gui.tr("Freeze"_t);
        canvas.text(bar.centre(), words, {Font::Small, colours::text, anchor::centre, bar.size().x});
        return;
    }
    if (!key.empty())
        canvas.keycap({place.high.x - gui.px(10) - canvas.keycap_width(key), place.low.y + gui.px(17)}, key);
    const vec2 at = place.low + gui.px(12, 42);
    const float width = bar.size().x;
    if (freeze.on()) {
        canvas.text(at, points, {Font::Bold, colours::gold, anchor::left, width});
        canvas.text(bar.centre(), what_is_left(gui, freeze) + "  ·  " + units_held(gui, worth),
                    {Font::Small, colours::text, anchor::centre, width});
    } else if (ready) {
        canvas.text(at, gui.tr("Ready!"_t), {Font::Bold, scene::rgba(scene::ink::ice), anchor::left, width});
    } else {
        canvas.text(at, gui.tr("Erase to charge"_t), {Font::Small, colours::quiet, anchor::left, width});
    }
}

}  // namespace roomfall::ui
