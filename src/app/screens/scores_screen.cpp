#include "app/screens/scores_screen.hpp"

#include "play/rules/table_name.hpp"
#include "ui/kit/card.hpp"
#include "ui/kit/touch_cards.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::app {

using namespace ui::literals;

ScoresScreen::ScoresScreen(Services& services, MenuState& menus) : MenuScreen(services, menus) {
    services.profile.scores.refresh();
    menus.scores = {play::table_name(services.profile.chosen_rules().rules)};
}

ui::Phrase ScoresScreen::name() const { return "High scores"_t; }

void ScoresScreen::go_back() {
    if (std::exchange(step_, Step::Tables) == Step::Tables) go(route::Back{});
}

ui::Question ScoresScreen::question(const char* id, ui::Phrase title) const {
    const std::string& player = row_.summary.player;
    return {id, gui().tr(title),
            ui::title_of(gui(), row_) + "  ·  " + ui::result_of(gui(), row_) + '\n' +
                (player.empty() ? "" : player + "  ·  ") + ui::day_and_time_of(row_.summary.date)};
}

void ScoresScreen::draw_card() {
    const scene::vec2 centre = gui().window().centre();
    if (step_ == Step::Tables) {
        choice_ = ui::scores_page(gui(), services_.profile.progress(), services_.profile.reading(), menus_.scores);
    } else if (step_ == Step::RowMenu) {
        row_choice_ = ui::ask<RowChoice>(
            gui(), centre, question("row", "This game"_t),
            {{RowChoice::Rename, "Rename"_t},
             {RowChoice::Owner, row_.summary.received ? "Mark as mine"_t : "Mark as someone else's"_t},
             {RowChoice::Delete, "Delete"_t},
             {RowChoice::Back, "Back"_t}});
    } else if (step_ == Step::Deleting) {
        row_choice_ = ui::ask<RowChoice>(gui(), centre, question("delete", "Delete it for good?"_t),
                                         {{RowChoice::Back, "Cancel"_t}, {RowChoice::Confirm, "Yes, delete"_t}});
    } else if (ui::rename_card(gui(), prompt_)) {
        row_choice_ = RowChoice::Named;
    }
}

void ScoresScreen::act_on(RowChoice choice) {
    play::ScoreBook& scores = services_.profile.scores;
    formats::Result<void> done;
    step_ = choice == RowChoice::Rename ? Step::Naming : choice == RowChoice::Delete ? Step::Deleting : Step::Tables;
    if (choice == RowChoice::Rename) prompt_ = ui::TextPrompt(row_.summary.player);
    if (choice == RowChoice::Named) done = scores.rename_player(row_.id, prompt_.text());
    if (choice == RowChoice::Owner) done = scores.set_received(row_.id, !row_.summary.received);
    if (choice == RowChoice::Confirm) done = scores.discard(row_.id);
    if (!done) services_.notifier.report_error("That game could not be changed. " + done.error().message);
}

void ScoresScreen::act() {
    if (row_choice_) act_on(*std::exchange(row_choice_, std::nullopt));
    const ui::ScoresChoice choice = std::exchange(choice_, {});
    const auto& games = services_.profile.scores.standings().games();
    if (const auto edited = choice.row.edit ? games.find(*choice.row.edit) : games.end(); edited != games.end()) {
        row_ = edited->second;
        step_ = Step::RowMenu;
    }
    if (choice.row.watch) go(watch_stored(services_, *choice.row.watch));
    go(route_for(choice.files));
    if (choice.progress) {
        menus_.modes.tab = ui::ModeTab::Progress;
        menus_.modes.plotted = menus_.scores.table;
        go(route::Open{Page::Modes});
    }
    if (choice.back) go(route::Back{});
}

}  // namespace roomfall::app
