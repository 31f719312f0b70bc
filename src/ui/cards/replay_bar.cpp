#include "ui/cards/replay_bar.hpp"

#include <fmt/format.h>

#include "ui/kit/form.hpp"
#include "ui/kit/touch_cards.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

// The buttons need two lines.
bool crowded(const Gui& gui, Rect area) { return area.size().x < gui.px(860); }

void mistake_tiles(Gui& gui, const ReplayView& view, ReplayActions& actions) {
    const Rect line = reserve({free_width(), gui.px(18)});
    std::string words = gui.tr("The costliest moves. Red is where the piece went; green is better."_t);
    if (view.review_progress) {
        words = gui.tr("Weighing your moves: {}%"_t, {std::to_string(static_cast<int>(*view.review_progress * 100))});
    } else if (view.mistakes.empty()) {
        words = gui.tr("No move was clearly worse than the bot's."_t);
    }
    Canvas::card(gui).text(line.low, words,
                           {.font = Font::Small, .colour = colours::quiet, .most_width = line.size().x});
    if (view.review_progress || view.mistakes.empty()) return gap(gui, 48);

    const float width = shared_width(static_cast<int>(view.mistakes.size()));
    for (std::size_t i = 0; i < view.mistakes.size(); ++i) {
        const bot::Mistake& mistake = view.mistakes[i];
        if (i > 0) same_line();
        const Tile face = tile(gui, fmt::format("Mistake {}", i + 1), {width, gui.px(48)},
                               view.shown_mistake == i ? Emphasis::Chosen : Emphasis::Plain);
        if (face.pressed) actions.show_mistake = i;
        Canvas canvas = Canvas::card(gui);
        std::string when = gui.tr("Piece {} at {}"_t, {std::to_string(mistake.piece), duration(mistake.tick)});
        if (mistake.better_hold != mistake.played_hold)
            when += " · " + gui.tr(mistake.better_hold ? "hold it"_t : "do not hold"_t);
        canvas.text(face.rect.low + gui.px(10, 4), fault_of(gui, mistake), {.most_width = width - gui.px(16)});
        canvas.text(face.rect.low + gui.px(10, 25), when,
                    {.font = Font::Small, .colour = faded(colours::text, 0.7F), .most_width = width - gui.px(16)});
    }
}

}  // namespace

Rect above_replay_bar(Gui& gui, Rect area, const ReplayControls& controls) {
    area.high.y -= gui.px(controls.reviewing ? 170 : 92) + gui.px(crowded(gui, area) ? 35 : 0);
    area.high.y -= FingerSized::extra_height(gui) * (crowded(gui, area) ? 3 : 2);
    return area;
}

ReplayActions replay_bar(Gui& gui, Rect area, const ReplayView& view, ReplayControls& controls) {
    ReplayActions actions;
    const FingerSized rows(gui);
    const Card card(gui, "replay",
                    {.at = {area.centre().x, area.high.y - gui.px(8)},
                     .anchor = anchor::bottom,
                     .size = {std::min(gui.px(1200), area.size().x - gui.px(16)), 0},
                     .margin = 12});
    if (controls.reviewing) mistake_tiles(gui, view, actions);

    int position = static_cast<int>(view.position);
    if (slider(gui, position, {0, static_cast<int>(view.length)}, 2 * ticks_per_second,
               duration(view.position) + " / " + duration(view.length))) {
        actions.seek = position;
    }
    gui.name("Seek bar", last_widget());

    const float width = shared_width(crowded(gui, area) ? 4 : 8);
    const float height = gui.px(29) + FingerSized::extra_height(gui);
    const Tile play = tile(gui, "Play or pause", {width, height}, Emphasis::Chosen);
    focus_at_first();
    Canvas::card(gui).text(play.rect.centre(), gui.tr(controls.playing ? "Pause"_t : "Play"_t),
                           {.anchor = anchor::centre});
    if (play.pressed) controls.playing = !controls.playing;
    same_line();
    actions.step = button(gui, "Step"_t, {width});
    same_line();
    const Tile speed = tile(gui, "Replay speed", {width, height});
    Canvas::card(gui).text(speed.rect.centre(), gui.tr("Speed"_t) + fmt::format(" ×{}", replay_speeds[controls.speed]),
                           {Font::Body, colours::text, anchor::centre, width});
    if (speed.pressed) controls.speed = (controls.speed + 1) % static_cast<int>(replay_speeds.size());
    same_line();
    if (const Disabled disabled(!view.can_review);
        button(gui, "Review"_t, {width, controls.reviewing ? Emphasis::Chosen : Emphasis::Plain}))
        controls.reviewing = !controls.reviewing;
    if (!crowded(gui, area)) same_line();
    // On a line of their own, the longest takes from the other three.
    const float lent = crowded(gui, area) ? std::floor(width / 6) : 0;
    {
        const Disabled disabled(!view.can_play_on);
        actions.play_on = button(gui, "Play on from here"_t, {width + 3 * lent});
    }
    same_line();
    {
        const Disabled disabled(!view.can_race);
        actions.race = button(gui, "Race it"_t, {width - lent});
    }
    same_line();
    (view.can_keep ? actions.keep : actions.share) = button(gui, view.can_keep ? "Keep"_t : "Share"_t, {width - lent});
    same_line();
    actions.back = button(gui, "Back"_t, {width - lent});
    return actions;
}

}  // namespace roomfall::ui
