#include "ui/cards/result_card.hpp"

#include <fmt/format.h>

#include "formats/limits.hpp"
#include "ui/hud/run_display.hpp"
#include "ui/kit/touch_cards.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"
#include "ui/pages/score_rows.hpp"

namespace roomfall::ui {
namespace {

constexpr float result_width = 430;
constexpr float result_margin = 8;

bool timed(const Game& game) { return game.rules().goal.set() && game.win() != nullptr; }

Phrase ending_of(const Game& game) {
    if (game.win() == nullptr) return game.loss() != nullptr ? "Game over"_t : "Game ended"_t;
    return game.rules().goal.set() || game.ticks() < game.rules().last_tick() || game.rules().time_limit == 0
               ? "Finished!"_t
               : "Time is up"_t;
}

void headline(Gui& gui, Phrase ending, const std::string& score) {
    const Rect top = reserve({free_width(), gui.px(38)});
    Canvas canvas = Canvas::card(gui);
    const Rect title =
        canvas.text({top.low.x, top.centre().y}, gui.tr(ending), {Font::Heading, colours::text, anchor::left});
    const bool fits = canvas.measure(score, Font::Heading).x < top.high.x - title.high.x - gui.px(10);
    canvas.text({top.high.x, top.centre().y}, score, {fits ? Font::Heading : Font::Bold, colours::gold, anchor::right});
}

void game_result(Gui& gui, const ResultView& view) {
    const Game& game = view.statistics.game;
    headline(gui, ending_of(game), timed(game) ? race_time(game.ticks()) : number(gui, game.tally().score));
    if (const event::Lost* loss = game.loss()) {
        note(gui, cause_of(loss->cause), colours::danger);
    } else {
        paragraph(gui, view.remark, colours::accent, Font::Small);
    }
    if (!view.challenge.words.empty())
        paragraph(gui, view.challenge.words, view.challenge.beaten ? colours::good : colours::gold, Font::Bold);
    if (view.marks) medal_row(gui, *view.marks, game.rules(), view.medal);
    statistics_rows(gui, view.statistics);
}

void run_result(Gui& gui, const play::Run& run, const Game& last) {
    const Phrase ending = run.ticks_left() == 0                  ? "Time is up"_t
                          : run.place() + 1 == play::run_puzzles ? "Finished!"_t
                                                                 : "Game ended"_t;
    headline(gui, ending, number(gui, run.tally(last).score));
    paragraph(gui,
              gui.tr("Solved {} of {} in {}"_t,
                     {number(gui, run.solved(last)), number(gui, play::run_puzzles), duration(run.ticks())}),
              colours::quiet);
    Canvas canvas = Canvas::card(gui);
    draw_legs(canvas, reserve({free_width(), gui.px(14)}), run, last, true);
}

}  // namespace

Rect ResultCard::beside(const Gui& gui) { return left_of(gui, gui.px(result_width + result_margin)); }

std::optional<ResultChoice> ResultCard::draw(Gui& gui, const ResultView& view) {
    const FingerSized rows(gui);
    const Game& game = view.statistics.game;
    const bool alone = beside(gui) == gui.window();
    const Card card(
        gui, "result",
        {.at = {alone ? gui.window().centre().x : gui.window().high.x - gui.px(result_margin), gui.window().centre().y},
         .anchor = alone ? anchor::centre : anchor::right,
         .size = gui.px(result_width, 0)});
    view.run ? run_result(gui, *view.run, game) : game_result(gui, view);
    if (!view.shared.empty())
        paragraph(gui, view.shared, view.shared_rank ? colours::gold : colours::quiet,
                  view.shared_rank ? Font::Bold : Font::Small);
    gap(gui, 2);

    std::optional<ResultChoice> choice;
    if (view.prompt != nullptr) {
        const bool worth_a_cheer =
            view.rank == 1 && (view.run ? view.run->solved(game) > 0 : timed(game) || game.tally().score > 0);
        paragraph(gui,
                  worth_a_cheer
                      ? gui.tr("A new best! Your name:"_t)
                      : gui.tr("Number {} in the table. Your name:"_t, {std::to_string(view.rank.value_or(1))}),
                  colours::good);
        if (view.prompt->draw(gui)) choice = ResultChoice::Named;
        take_keys_ = true;
    }
    if (view.table == nullptr) {
        note(gui, game.rules().goal.set() && game.win() == nullptr ? "Only a game that meets its goal is ranked."_t
                                                                   : "This game is not ranked."_t);
    } else if (!view.next_stage && (view.prompt == nullptr || !gui.using_pad())) {
        paragraph(gui, gui.tr("Table: {}"_t, {title_of(gui, *view.table)}), colours::accent, Font::Small);
        const Disabled until_named(view.prompt != nullptr);
        // The rows down to this game's, and as many more as leave room for the rest.
        const std::size_t shown = std::min<std::size_t>(
            view.table->rows.size(),
            std::max((view.marks ? 6 : 8) - (view.shared.empty() ? 0 : 1) - (view.challenge.words.empty() ? 0 : 1),
                     view.rank <= play::table_rows ? view.rank.value_or(0) : 0));
        if (const auto pressed =
                score_rows(gui, std::span(view.table->rows).first(shown), {gui.px(23), view.own_id}).watch) {
            watched_ = *pressed;
            choice = ResultChoice::WatchRow;
        }
    }
    if (view.prompt != nullptr) return choice;
    gap(gui, 2);
    const std::optional<ResultChoice> pressed = buttons(gui, view);
    return pressed ? pressed : choice;
}

std::optional<ResultChoice> ResultCard::buttons(Gui& gui, const ResultView& view) {
    std::optional<ResultChoice> choice;
    const auto offer = [&](ResultChoice offered, Phrase words, ButtonLook look) {
        same_line();
        if (button(gui, words, look)) choice = offered;
    };
    const bool has_next = view.next_stage.value_or(nullptr) != nullptr;
    const bool goes_on = has_next && view.statistics.game.win() != nullptr;
    const float share = shared_width(has_next || view.can_race || view.can_copy ? 2 : 1);
    if (button(gui, goes_on ? "Next stage"_t : "Play again"_t, {share, Emphasis::Chosen, true}))
        choice = goes_on ? ResultChoice::Next : ResultChoice::Again;
    if (std::exchange(take_keys_, false)) focus_now();
    if (has_next) {
        offer(goes_on ? ResultChoice::Again : ResultChoice::Next, goes_on ? "Play again"_t : "Skip this stage"_t,
              {.width = share, .large = true});
    } else if (view.can_copy) {
        offer(ResultChoice::Copy, "Copy the result"_t, {.width = share, .large = true});
    } else if (view.can_race) {
        offer(ResultChoice::Race, "Race the best"_t, {.width = share, .large = true});
    }
    const float quarter = shared_width(view.run ? 3 : 4);
    if (button(gui, "Replay"_t, {quarter})) choice = ResultChoice::Watch;
    if (!view.run) offer(ResultChoice::Review, "Review"_t, {quarter});
    offer(ResultChoice::Share, "Share"_t, {quarter});
    offer(ResultChoice::Leave, view.way_out, {quarter});
    return choice;
}

}  // namespace roomfall::ui
