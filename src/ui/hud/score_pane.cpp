#include "ui/hud/score_pane.hpp"

#include <fmt/format.h>

#include "play/round/splits.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

constexpr Tick last_seconds = 10 * ticks_per_second;

// As they are in a window of 1280 by 720.
constexpr float first_row = 90;
constexpr float bar_rows = 54;
constexpr float main_row = 28;
constexpr float live_row = 21;

bool has_a_bar(const Game& game) {
    return play::way_to_win(game) || game.rules().time_limit > 0 || game.rules().piece_limit > 0;
}

bool heads_for_a_finish(const Game& game) {
    const Rules& rules = game.rules();
    return game.finish_cubes() > 0 && !rules.goal.set() && rules.time_limit == 0 && rules.piece_limit == 0;
}

std::size_t main_rows(const Game& game) { return heads_for_a_finish(game) ? 3 : has_a_bar(game) ? 2 : 4; }

Tick ticks_left(const Game& game) { return std::max<Tick>(0, game.rules().last_tick() - game.ticks()); }

// A clock that counts down shows 0:00 only at the end.
std::string time_left(const Game& game) { return duration(ticks_left(game) + ticks_per_second - 1); }

std::vector<Figure> figures_of(const Gui& gui, const Game& game) {
    const Rules& rules = game.rules();
    const Tally& tally = game.tally();
    const KillModes kill = game.live().kill;
    const std::int64_t lines = tally.erased.x + tally.erased.z;
    std::vector<Figure> figures{{"Speed"_t, std::to_string(game.live().speed)}};
    if (heads_for_a_finish(game)) {
        figures.front().value += " / " + std::to_string(rules.top_speed());
        figures.push_back(kill.plane ? Figure{"Planes"_t, number(gui, tally.erased.plane)}
                                     : Figure{"Lines"_t, number(gui, lines)});
        figures.push_back({"Time"_t, duration(game.ticks())});
        return figures;
    }
    if (!rules.goal.set() && (lines > 0 || kill.x || kill.z)) figures.push_back({"Lines"_t, number(gui, lines)});
    if (!rules.goal.set() && (tally.erased.plane > 0 || kill.plane))
        figures.push_back({"Planes"_t, number(gui, tally.erased.plane)});
    figures.insert(figures.end(), {{"Pieces"_t, number(gui, tally.placed)}, {"Time"_t, duration(game.ticks())}});
    if (!rules.goal.set()) return figures;
    if (rules.piece_limit > 0)
        figures.insert(figures.begin(), {"Pieces left"_t, number(gui, rules.piece_limit - tally.placed)});
    if (rules.time_limit > 0) figures.insert(figures.begin(), {"Time left"_t, time_left(game)});
    return figures;
}

}  // namespace

void draw_goal_bar(Canvas& canvas, Rect bar, const Game& game) {
    const Gui& gui = canvas.gui();
    const Rules& rules = game.rules();
    GoalProgress shown = play::way_to_win(game).value_or(GoalProgress{});
    std::string words = number(gui, std::min(shown.done, shown.wanted)) + " / " + number(gui, shown.wanted);
    Rgba colour = game.win() != nullptr ? Rgba(30, 150, 104, 255) : colours::chosen;
    if (rules.goal.set() && (!rules.goal.counted() || rules.goal.kind == GoalKind::Fill)) {
        words = gui.tr("Cubes left: {}"_t, {number(gui, shown.wanted - shown.done)});
    } else if (!rules.goal.set() && rules.time_limit > 0) {
        shown = {ticks_left(game), rules.last_tick()};
        words = time_left(game);
        if (shown.done <= last_seconds) colour = Rgba(200, 56, 76, 255);
    } else if (!rules.goal.set() && rules.piece_limit > 0) {
        shown = {rules.piece_limit - game.tally().placed, rules.piece_limit};
        words = number(gui, shown.done);
    }
    const float share =
        shown.wanted > 0 ? std::min(1.F, static_cast<float>(shown.done) / static_cast<float>(shown.wanted)) : 0;
    canvas.box(bar, colours::field, gui.px(4));
    if (share > 0) canvas.box({bar.low, {std::ceil(bar.low.x + bar.size().x * share), bar.high.y}}, colour, gui.px(4));
    const Font font = bar.size().y < gui.px(22) || canvas.measure(words, Font::Bold).x > bar.size().x - gui.px(8)
                          ? Font::Small
                          : Font::Bold;
    canvas.text(bar.centre(), words, {font, colours::text, anchor::centre, bar.size().x});
}

float score_height(const Game& game, const Standing& standing) {
    return first_row + (has_a_bar(game) ? bar_rows : 0) +
           main_row * static_cast<float>(main_rows(game) + (standing.marks ? 1 : 0)) +
           live_row * static_cast<float>(standing.figures.size()) - 6;
}

bool shows_marks(const Gui& gui, Rect pane) {
    return pane.size().y >= gui.px(first_row + bar_rows + 12) && pane.size().x >= gui.px(140);
}

void draw_marks(Canvas& canvas, Rect line, Marks marks, const Game& game) {
    draw_marks(canvas, line, marks, game.rules(),
               play::medal_for(marks, game.rules(), game.ticks(), game.tally().score));
}

std::string headline_of(const Gui& gui, const Game& game) {
    if (!game.rules().goal.set()) return number(gui, game.tally().score);
    std::string clock = race_time(game.ticks());
    // Hundredths would only flicker while it runs.
    if (!game.ended()) clock.pop_back();
    return clock;
}

void draw_score(Canvas& canvas, Rect pane, const Game& game, std::string_view caption, const Standing& standing) {
    const Gui& gui = canvas.gui();
    const float width = pane.size().x - gui.px(24);
    const std::string goal = has_a_bar(game) ? goal_of(gui, game.rules()) : "";
    const bool low = pane.size().y < gui.px(130);
    canvas.pane(pane);
    canvas.text(pane.low + gui.px(12, 7), low && !goal.empty() && !standing.keeps_caption ? goal : caption,
                {.font = Font::Small, .colour = colours::quiet, .most_width = width});

    const std::string headline = headline_of(gui, game);
    const Font font = canvas.measure(headline, Font::Heading).x <= width ? Font::Heading : Font::Bold;
    canvas.text(pane.low + gui.px(12, low && !goal.empty() ? 41 : 47), headline, {font, colours::gold, anchor::left});

    float y = pane.low.y + gui.px(first_row);
    if (!goal.empty()) {
        if (!low)
            canvas.text(pane.low + gui.px(12, 72), goal,
                        {.font = Font::Small, .colour = colours::accent, .most_width = width});
        const vec2 corner = pane.low + gui.px(12, low ? 61 : 94);
        draw_goal_bar(canvas, {corner, corner + vec2(width, gui.px(low ? 18 : 26))}, game);
        y += gui.px(bar_rows);
    }
    const float left = pane.low.x + gui.px(12);
    if (standing.marks && shows_marks(gui, pane)) {
        draw_marks(canvas, {{left, y}, {left + width, y}}, *standing.marks, game);
        y += gui.px(main_row);
    }
    const auto row = [&](const Figure& figure, bool live) {
        if (y + gui.px(12) > pane.high.y) return;
        const Rect value = canvas.text({left + width, y}, figure.value,
                                       {live ? Font::Small : Font::Bold, colours::text, anchor::right});
        canvas.text({left, y}, gui.tr(figure.name),
                    {live ? Font::Small : Font::Body, colours::quiet, anchor::left,
                     std::max(1.F, width - value.size().x - gui.px(4))});
        y += gui.px(live ? live_row : main_row);
    };
    const std::vector<Figure> own = figures_of(gui, game);
    for (const Figure& figure : std::span(own).first(std::min(own.size(), main_rows(game)))) row(figure, false);
    for (const Figure& figure : standing.figures) row(figure, true);
}

Rect ghost_room(const Gui& gui, Rect pane) { return {pane.low + gui.px(8, 28), pane.high - gui.px(8, 34)}; }

void draw_lead(Gui& gui, const HudLayout& layout, std::string_view name, play::Lead lead) {
    Canvas canvas = Canvas::hud(gui);
    const Rect pane = layout.ghost;
    if (pane.empty()) {
        draw_banner(canvas, {layout.room.centre().x, layout.room.high.y - gui.px(34)}, lead_words(gui, lead),
                    colour_of(lead));
        return;
    }
    if (pane.size().x >= gui.px(125)) canvas.frame(pane, colours::faint, gui.px(8));
    const float width = pane.size().x - gui.px(24);
    canvas.text(pane.low + gui.px(12, 7), name, {.font = Font::Small, .colour = colours::quiet, .most_width = width});
    canvas.text({pane.centre().x, pane.high.y - gui.px(18)}, lead_words(gui, lead),
                {Font::Bold, colour_of(lead), anchor::centre, width + gui.px(16)});
}

}  // namespace roomfall::ui
