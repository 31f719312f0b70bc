#include "ui/pages/progress_pane.hpp"

#include <algorithm>
#include <numbers>

#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"
#include "ui/pages/plot.hpp"

namespace roomfall::ui {
namespace {

void totals(Gui& gui, const play::Progress& progress, play::Day today, std::span<const std::string> puzzle_ids) {
    const auto solved = std::count_if(puzzle_ids.begin(), puzzle_ids.end(), [&](const std::string& id) {
        return progress.solving(id) != play::Solving::Not;
    });
    play::Rounds rounds;
    for (const auto& [level, against] : progress.rounds)
        rounds = {rounds.won + against.won, rounds.lost + against.lost};
    const UnitCounts& erased = progress.tally.erased;
    const std::array<std::pair<Phrase, std::string>, 10> all{{
        {"Games played"_t, number(gui, progress.games)},
        {"Time"_t, duration(progress.ticks)},
        {"Pieces"_t, number(gui, progress.tally.placed)},
        {"X-lines"_t, number(gui, erased.x)},
        {"Z-lines"_t, number(gui, erased.z)},
        {"Planes"_t, number(gui, erased.plane)},
        {"Best chain"_t, number(gui, progress.tally.best_chain)},
        {"Puzzles"_t, number(gui, solved) + " / " + number(gui, std::ssize(puzzle_ids))},
        {"Daily streak"_t, number(gui, progress.streak(today))},
        {"You : the bot"_t, number(gui, rounds.won) + " : " + number(gui, rounds.lost)},
    }};
    const std::size_t columns = free_width() > gui.px(1000) ? 10 : free_width() > gui.px(500) ? 5 : 3;
    const float width = shared_width(static_cast<int>(columns));
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (i % columns != 0) same_line();
        const Rect box = reserve({width, gui.px(56)});
        Canvas canvas = Canvas::card(gui);
        canvas.box(box, colours::dark, gui.px(6));
        canvas.text(box.centre() - gui.px(0, 12), gui.tr(all[i].first),
                    {Font::Small, colours::quiet, anchor::centre, width - gui.px(4)});
        canvas.text(box.centre() + gui.px(0, 10), all[i].second,
                    {Font::Bold, colours::text, anchor::centre, width - gui.px(4)});
    }
}

void figure_row(Gui& gui, Rect row, const std::string& words, const std::string& figure) {
    Canvas canvas = Canvas::card(gui);
    const vec2 left(row.low.x + gui.px(10), row.centre().y);
    const Rect right =
        canvas.text({row.high.x - gui.px(10), left.y}, figure, {Font::Bold, colours::gold, anchor::right});
    canvas.text(left, words, {Font::Body, colours::text, anchor::left, right.low.x - left.x - gui.px(8)});
}

void best_rows(Gui& gui, const play::Progress& progress, const std::vector<const play::ScoreTable*>& tables,
               std::string& plotted) {
    for (const play::ScoreTable* table : tables) {
        const Tile face = tile(gui, table->name, {free_width(), gui.px(32)},
                               table->name == plotted ? Emphasis::Chosen : Emphasis::Quiet);
        if (face.pressed) plotted = table->name;
        if (!in_sight(face.rect)) continue;
        const std::string mode = table->mode == play::Mode::Classic || table->mode == play::Mode::Run
                                     ? ""
                                     : gui.tr(phrase_for(table->mode)) + " · ";
        figure_row(gui, face.rect, mode + title_of(gui, *table), result_of(gui, progress.bests.at(table->name)));
    }
    for (const auto& [level, rounds] : progress.rounds) {
        figure_row(gui, reserve({free_width(), gui.px(32)}), gui.tr("Rounds against {}"_t, {rival_name(gui, {level})}),
                   number(gui, rounds.won) + " : " + number(gui, rounds.lost));
    }
}

}  // namespace

void progress_pane(Gui& gui, const play::Progress& progress, play::Day today, std::span<const std::string> puzzle_ids,
                   std::string& plotted) {
    totals(gui, progress, today, puzzle_ids);
    std::vector<const play::ScoreTable*> tables;
    for (const play::ScoreTable& table : progress.tables) {
        if (progress.bests.contains(table.name)) tables.push_back(&table);
    }
    // There may be hundreds of daily games, so they come last.
    std::stable_partition(tables.begin(), tables.end(),
                          [](const play::ScoreTable* table) { return table->mode != play::Mode::Daily; });
    if (tables.empty()) {
        best_rows(gui, progress, tables, plotted);
        return paragraph(
            gui,
            gui.tr(progress.games == 0 ? "Finish a game, and it will be here."_t
                                       : "None of your games is ranked yet. High scores lists them all."_t),
            colours::quiet);
    }
    auto shown = std::find_if(tables.begin(), tables.end(),
                              [&](const play::ScoreTable* table) { return table->name == plotted; });
    if (shown == tables.end()) {
        const auto latest = [&](const play::ScoreTable* table) { return progress.tries.at(table->name).back().date; };
        shown = std::max_element(tables.begin(), tables.end(), [&](auto* a, auto* b) { return latest(a) < latest(b); });
        plotted = (*shown)->name;
    }
    const bool wide = free_width() > gui.px(700);
    Rect plot;
    if (wide) {
        const Rect line = reserve({free_width(), 0});
        // It stays in sight while a long list scrolls beside it.
        plot = Rect{{line.low.x + gui.px(372), line.high.y + gui.px(6)}, {line.high.x, card_rect().high.y}}.within(
            card_rect().grown(-4));
    } else {
        plot = reserve({free_width(), gui.px(240)});
    }
    Canvas canvas = Canvas::card(gui);
    if (!plot.empty()) draw_plot(canvas, plot, progress.tries.at((*shown)->name), (*shown)->by_time);
    const Stack list(wide ? gui.px(360) : 0);
    best_rows(gui, progress, tables, plotted);
}

void draw_badge(Canvas& canvas, vec2 centre, play::Solving solving) {
    const Gui& gui = canvas.gui();
    if (solving != play::Solving::Alone) {
        return canvas.path(std::array{centre + gui.px(-8, 0), centre + gui.px(-2, 6), centre + gui.px(8, -6)},
                           colours::good, gui.px(3));
    }
    const auto point = [&](int tenth) {
        const float angle = static_cast<float>(tenth) * std::numbers::pi_v<float> / 5;
        return centre + vec2(std::sin(angle), -std::cos(angle)) * gui.scale() * (tenth % 2 == 0 ? 12.F : 5.2F);
    };
    for (int tip = 0; tip < 10; tip += 2)
        canvas.polygon(std::array{centre, point(tip - 1), point(tip), point(tip + 1)}, colours::gold);
    canvas.disc(centre, gui.px(5), colours::gold);
}

}  // namespace roomfall::ui
