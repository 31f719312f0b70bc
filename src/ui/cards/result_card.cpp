#include "ui/cards/result_card.hpp"

#include <fmt/format.h>

#include "formats/limits.hpp"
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

void figures(Gui& gui, const Game& game) {
    const Tally& tally = game.tally();
    const double minutes = static_cast<double>(game.ticks()) / (60 * ticks_per_second);
    const std::array<std::pair<Phrase, std::string>, 6> all{{
        timed(game) ? std::pair("Score"_t, number(gui, tally.score)) : std::pair("Time"_t, duration(game.ticks())),
        {"Pieces a minute"_t, fmt::format("{:.0f}", minutes > 0 ? static_cast<double>(tally.placed) / minutes : 0)},
        {"Best chain"_t, std::to_string(tally.best_chain)},
        {"X-lines"_t, number(gui, tally.erased.x)},
        {"Z-lines"_t, number(gui, tally.erased.z)},
        {"Planes"_t, number(gui, tally.erased.plane)},
    }};
    const std::size_t shown = game.rules().size.one_deep() && tally.erased.plane == 0 ? 4 : all.size();
    const std::size_t columns = shown / 2;
    const float cell_width = shared_width(static_cast<int>(columns));
    for (std::size_t i = 0; i < shown; ++i) {
        if (i % columns != 0) same_line();
        const Rect box = reserve({cell_width, gui.px(40)});
        Canvas canvas = Canvas::card(gui);
        canvas.text(box.low, gui.tr(all[i].first),
                    {.font = Font::Small, .colour = colours::quiet, .most_width = cell_width});
        canvas.text(box.low + gui.px(0, 16), all[i].second, {Font::Bold});
    }
}

}  // namespace

Rect ResultCard::beside(const Gui& gui) { return left_of(gui, gui.px(result_width + result_margin)); }

std::optional<ResultChoice> ResultCard::draw(Gui& gui, const ResultView& view) {
    const FingerSized rows(gui);
    const bool alone = beside(gui) == gui.window();
    const Card card(
        gui, "result",
        {.at = {alone ? gui.window().centre().x : gui.window().high.x - gui.px(result_margin), gui.window().centre().y},
         .anchor = alone ? anchor::centre : anchor::right,
         .size = gui.px(result_width, 0)});
    const Rect top = reserve({free_width(), gui.px(38)});
    Canvas canvas = Canvas::card(gui);
    const Rect title = canvas.text({top.low.x, top.centre().y}, gui.tr(ending_of(view.game)),
                                   {Font::Heading, colours::text, anchor::left});
    const std::string score = timed(view.game) ? race_time(view.game.ticks()) : number(gui, view.game.tally().score);
    const bool fits = canvas.measure(score, Font::Heading).x < top.high.x - title.high.x - gui.px(10);
    canvas.text({top.high.x, top.centre().y}, score, {fits ? Font::Heading : Font::Bold, colours::gold, anchor::right});
    if (const event::Lost* loss = view.game.loss()) {
        note(gui, cause_of(loss->cause), colours::danger);
    } else {
        paragraph(gui, view.remark, colours::accent, Font::Small);
    }
    figures(gui, view.game);
    gap(gui, 2);

    std::optional<ResultChoice> choice;
    if (view.prompt != nullptr) {
        const bool worth_a_cheer = view.rank == 1 && (timed(view.game) || view.game.tally().score > 0);
        paragraph(gui,
                  worth_a_cheer
                      ? gui.tr("A new best! Your name:"_t)
                      : gui.tr("Number {} in the table. Your name:"_t, {std::to_string(view.rank.value_or(1))}),
                  colours::good);
        if (view.prompt->draw(gui)) choice = ResultChoice::Named;
        take_keys_ = true;
    }
    if (view.table == nullptr) {
        note(gui, view.game.rules().goal.set() && view.game.win() == nullptr
                      ? "Only a game that meets its goal is ranked."_t
                      : "This game is not ranked."_t);
    } else if (view.prompt == nullptr || !gui.using_pad()) {
        paragraph(gui, gui.tr("Table: {}"_t, {title_of(gui, *view.table)}), colours::accent, Font::Small);
        const Disabled until_named(view.prompt != nullptr);
        if (const auto pressed = score_rows(gui, view.table->rows, {gui.px(23), view.own_id}).watch) {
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
    const float share = shared_width(view.can_race || view.can_copy ? 2 : 1);
    if (button(gui, "Play again"_t, {share, Emphasis::Chosen, true})) choice = ResultChoice::Again;
    if (std::exchange(take_keys_, false)) focus_now();
    if (view.can_copy) {
        offer(ResultChoice::Copy, "Copy the result"_t, {.width = share, .large = true});
    } else if (view.can_race) {
        offer(ResultChoice::Race, "Race the best"_t, {.width = share, .large = true});
    }
    const float quarter = shared_width(4);
    if (button(gui, "Replay"_t, {quarter})) choice = ResultChoice::Watch;
    offer(ResultChoice::Review, "Review"_t, {quarter});
    offer(ResultChoice::Export, "Export"_t, {quarter});
    offer(ResultChoice::Leave, view.way_out, {quarter});
    return choice;
}

}  // namespace roomfall::ui
