#include "ui/cards/lesson_card.hpp"

#include <algorithm>

#include "ui/kit/widgets.hpp"

namespace roomfall::ui {
namespace {

constexpr float lesson_width = 370;

bool narrow(const Gui& gui, Rect area) {
    return area.size().x < gui.px(lesson_width + 400) && area.size().x < area.size().y * 1.1F;
}

float card_width(const Gui& gui, Rect area) {
    return narrow(gui, area) ? gui.px(lesson_width) : std::min(gui.px(lesson_width), std::round(area.size().x * 0.48F));
}

float left_edge(const Gui& gui, Rect area) { return std::max(area.low.x + gui.px(16), area.centre().x - gui.px(570)); }

}  // namespace

Rect beside_lesson_card(const Gui& gui, Rect area) {
    if (narrow(gui, area)) return {area.low + gui.px(0, gui.using_touch() ? 240 : 300), area.high - gui.px(0, 30)};
    return {{left_edge(gui, area) + card_width(gui, area) + gui.px(10), area.low.y + gui.px(20)},
            area.high - gui.px(20, 30)};
}

bool lesson_card(Gui& gui, Rect area, const LessonView& view) {
    const bool on_top = narrow(gui, area);
    const Card card(
        gui, "lesson",
        {.at = on_top ? vec2(area.centre().x, gui.px(8)) : vec2(left_edge(gui, area), area.centre().y - gui.px(170)),
         .anchor = on_top ? anchor::top : anchor::top_left,
         .size = {card_width(gui, area), 0},
         .takes_keys = false});
    const float dash = shared_width(view.steps);
    for (int i = 0; i < view.steps; ++i) {
        if (i > 0) same_line();
        const bool done = i < view.step || (i == view.step && view.attempt == Attempt::Done);
        Canvas::card(gui).box(reserve({dash, gui.px(5)}),
                              done             ? colours::good
                              : i == view.step ? colours::text
                                               : colours::faint,
                              gui.px(2));
    }
    heading(gui, gui.tr(view.title));
    paragraph(gui, gui.tr(view.text));
    for (const KeyHint& hint : view.keys) {
        if (gui.using_touch() || gui.using_pad() != input::on_pad(gui.shown(hint.actions.front()))) continue;
        const Rect line = reserve({free_width(), gui.px(26)});
        Canvas canvas = Canvas::card(gui);
        draw_key_hint(canvas, {line.low.x, line.centre().y}, hint);
    }
    const Rect verdict = reserve({free_width(), gui.px(26)});
    if (view.attempt == Attempt::Trying) {
        Canvas::card(gui).text({verdict.low.x, verdict.centre().y}, gui.tr("Erases: {}"_t, {view.erases}),
                               {Font::Small, colours::quiet, anchor::left});
    } else {
        const bool done = view.attempt == Attempt::Done;
        Canvas::card(gui).text(verdict.low, gui.tr(done ? "Well done!"_t : "Not quite. Try again."_t),
                               {Font::Bold, done ? colours::good : colours::gold});
    }
    return button(gui, "Skip the lesson"_t);
}

}  // namespace roomfall::ui
