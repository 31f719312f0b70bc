#include "ui/kit/medals.hpp"

#include "ui/kit/card.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {

Phrase phrase_for(Medal medal) {
    return std::array{"No medal"_t, "Bronze"_t, "Silver"_t, "Gold"_t}[static_cast<int>(medal)];
}

Rgba colour_of(Medal medal) {
    constexpr std::array metals{colours::quiet, Rgba(214, 138, 84, 255), Rgba(206, 216, 232, 255), colours::gold};
    return metals[static_cast<int>(medal)];
}

void draw_medal(Canvas& canvas, vec2 centre, float radius, Medal medal, float opacity) {
    if (medal == Medal::None)
        return canvas.frame({centre - radius, centre + radius}, faded(colours::faint, opacity), radius, radius / 8);
    canvas.disc(centre, radius, faded(colour_of(medal), opacity));
    canvas.disc(centre, radius * 0.8F, faded(colours::dark, 0.16F * opacity));
    const int pips = static_cast<int>(medal);
    for (int pip = 0; pip < pips; ++pip) {
        const float across = static_cast<float>(2 * pip + 1 - pips) * 0.22F;
        canvas.disc(centre + vec2(across * radius, 0), radius * 0.16F, faded(colours::dark, 0.8F * opacity));
    }
}

std::string mark_of(const Gui& gui, Medal medal, Marks marks, const Rules& rules) {
    if (medal < Medal::Silver) return gui.tr("Finish"_t);
    const Score mark = medal == Medal::Gold ? marks.gold : marks.silver;
    return rules.goal.set() ? duration(mark * ticks_per_second) : number(gui, mark);
}

void draw_marks(Canvas& canvas, Rect line, Marks marks, const Rules& rules, Medal within_reach) {
    const Gui& gui = canvas.gui();
    const float half = line.size().x / 2;
    vec2 at(line.low.x, line.centre().y);
    for (const Medal medal : {Medal::Gold, Medal::Silver}) {
        const float opacity = medal <= within_reach ? 1 : 0.3F;
        draw_medal(canvas, at + gui.px(8, 0), gui.px(8), medal, opacity);
        canvas.text(at + gui.px(19, 0), mark_of(gui, medal, marks, rules),
                    {Font::Small, faded(colours::text, opacity), anchor::left, half - gui.px(18)});
        at.x += std::round(half);
    }
}

void medal_row(Gui& gui, Marks marks, const Rules& rules, Medal earned) {
    const float width = shared_width(3);
    for (const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold}) {
        if (medal != Medal::Bronze) same_line();
        const Rect box = reserve({width, gui.px(42)});
        const bool won = medal == earned;
        Canvas canvas = Canvas::card(gui);
        canvas.box(box, won ? faded(colour_of(medal), 0.2F) : faded(colours::dark, 0.6F), gui.px(8));
        if (won) canvas.frame(box, colour_of(medal), gui.px(8), gui.px(2));
        if (won) gui.name("Earned " + std::string(phrase_for(medal).english), box);
        const vec2 at(box.low.x + gui.px(20), box.centre().y);
        draw_medal(canvas, at, gui.px(13), medal, medal <= earned ? 1 : 0.45F);
        const float room = width - gui.px(42);
        canvas.text(at + gui.px(19, -9), gui.tr(phrase_for(medal)), {Font::Small, colours::quiet, anchor::left, room});
        canvas.text(at + gui.px(19, 8), mark_of(gui, medal, marks, rules),
                    {Font::Body, colours::text, anchor::left, room});
    }
}

}  // namespace roomfall::ui
