#include "app/puzzle_screen.hpp"

#include "app/replay_screen.hpp"
#include "app/results.hpp"
#include "app/title_screen.hpp"
#include "ui/keys.hpp"
#include "ui/puzzle_card.hpp"
#include "ui/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using input::Action;

// To see it solved, and the last points go, before the menu comes.
constexpr int ticks_to_admire = static_cast<int>(scene::Popup::life * ticks_per_second) + 3;

}  // namespace

PuzzleScreen::PuzzleScreen(Shell& shell, formats::Script puzzle)
    : SeatedScreen(shell, play::Match::puzzle(puzzle)), puzzle_(std::move(puzzle)), ranked_(false) {
    shell.modes.tab = ui::ModeTab::Puzzles;
    retry();
}

PuzzleScreen::PuzzleScreen(Shell& shell, std::shared_ptr<const play::PuzzleShelf> shelf, std::size_t place)
    : SeatedScreen(shell, play::Match::puzzle(shelf->puzzles[place])),
      puzzle_(shelf->puzzles[place]),
      shelf_(std::move(shelf)),
      place_(place) {}

bool PuzzleScreen::steering() const { return !pause_.paused() && ticks_since_solved_ < ticks_to_admire; }

void PuzzleScreen::tick() {
    run_tick();
    hint_.think(seat_.game());
    if (!hint_.asked()) help_ = std::min(help_, Help::Idea);
    store_if_solved();
    if (solution_) ++ticks_since_solved_;
}

void PuzzleScreen::store_if_solved() {
    if (solution_ || seat_.game().win() == nullptr) return;
    store_game(shell_, solution_.emplace(seat_.match().record(shell_.host.date())));
}

void PuzzleScreen::retry() {
    store_if_solved();
    seat_.replace(play::Match::puzzle(puzzle_));
    if (!ranked_) seat_.match().mark_unranked();
    hint_.forget();
    solution_.reset();
    ticks_since_solved_ = 0;
}

void PuzzleScreen::give_a_hint() {
    if (help_ == Help::None && !puzzle_.look.blurb.empty()) {
        help_ = Help::Idea;
    } else if (seat_.game().piece() != nullptr) {
        help_ = hint_.asked() ? Help::Keys : Help::Place;
        if (!hint_.asked()) hint_.ask(seat_.game());
        ranked_ = false;
        seat_.match().mark_unranked();
    }
}

bool PuzzleScreen::act(Action action) {
    store_if_solved();
    if (action == Action::Retry) {
        retry();
    } else if (action == Action::Hint) {
        give_a_hint();
    } else if (action == Action::Undo || action == Action::Redo) {
        if (solution_ || !(action == Action::Undo ? seat_.match().undo() : seat_.match().redo())) return true;
        seat_.note_jump();
        hint_.forget();
    } else {
        return false;
    }
    return true;
}

void PuzzleScreen::press(input::Button button, std::optional<Action> action) {
    const bool in_the_menu = solution_ && !steering() && !pause_.paused();
    if (in_the_menu && goes_back(button)) return shell_.go<TitleScreen>(Landing{.modes = true});
    if (in_the_menu && action == Action::Retry) return retry();
    SeatedScreen::press(button, action);
}

std::string PuzzleScreen::advice() const {
    const ui::Gui& gui = shell_.gui;
    if (help_ == Help::None) return "";
    if (help_ == Help::Idea) {
        return gui.say({puzzle_.look.blurb}) + (ranked_ ? "\n" + gui.say("Another hint costs the star."_t) : "");
    }
    if (hint_.failure() == bot::Solved::Impossible)
        return gui.say("It cannot be solved from here. Undo, or try again."_t);
    if (hint_.failure()) return gui.say("No solution was found in time."_t);
    if (hint_.choosing()) return gui.say("Looking for a solution…"_t);
    if (hint_.says_hold()) return gui.say("Hold this piece. The other goes in the green outline."_t);
    return gui.say(help_ == Help::Keys ? "The keys that take it there are below."_t
                                       : "This piece goes in the green outline."_t);
}

void PuzzleScreen::show_card() {
    ui::Gui& gui = shell_.gui;
    const scene::Style style = shell_.style(puzzle_.look);
    const bool numbered = shelf_ && place_ < shelf_->built_in;
    const auto choice =
        ui::puzzle_card(gui, stage().hud_layout().card,
                        {.pieces = {seat_.game(), style, stage().facing()},
                         .title = ui::title_of(gui, puzzle_.look),
                         .place = numbered ? std::to_string(place_ + 1) + " / " + std::to_string(shelf_->built_in) : "",
                         .advice = advice(),
                         .hopeless = hint_.failure().has_value(),
                         .can_undo = !solution_ && seat_.match().can_undo(),
                         .more_hints = help_ != Help::Keys && !hint_.failure() && !seat_.game().ended()});
    if (choice && steering()) act(*choice);
}

void PuzzleScreen::show_pause_menu(const Moment& moment) {
    enum class Choice : std::uint8_t { Resume, Undo, Retry, Hint, Settings, Puzzles };
    ui::Gui& gui = shell_.gui;
    const auto choice = ui::ask<Choice>(gui, moment.area.centre(), {"paused", gui.say("Paused"_t)},
                                        {{Choice::Resume, "Resume"_t},
                                         {Choice::Undo, "Undo"_t},
                                         {Choice::Retry, "Retry"_t},
                                         {Choice::Hint, "Hint"_t},
                                         {Choice::Settings, "Settings"_t},
                                         {Choice::Puzzles, "Puzzles"_t}});
    if (choice == Choice::Settings) return shell_.panel.set_open(true);
    if (choice == Choice::Puzzles) return shell_.go<TitleScreen>(Landing{.modes = true});
    if (choice == Choice::Undo) act(Action::Undo);
    if (choice == Choice::Retry) act(Action::Retry);
    if (choice == Choice::Hint) act(Action::Hint);
    if (choice) resume();
}

void PuzzleScreen::show_solved() {
    enum class Choice : std::uint8_t { Next, Retry, Replay, Puzzles };
    ui::Gui& gui = shell_.gui;
    std::vector<ui::Option<Choice>> options{
        {Choice::Puzzles, "Puzzles"_t}, {Choice::Retry, "Retry"_t}, {Choice::Replay, "Replay"_t}};
    if (shelf_ && place_ + 1 < shelf_->puzzles.size()) {
        options.insert(options.begin(), {Choice::Next, "Next"_t, ui::title_of(gui, shelf_->puzzles[place_ + 1].look)});
    }
    const scene::Rect card = stage().hud_layout().card;
    const bool beside = card.size().y > gui.px(330);
    const auto choice =
        ui::ask<Choice>(gui, beside ? card.centre() : gui.window().centre(),
                        {"solved", gui.say(shelf_ && !ranked_ ? "Solved; no star"_t : "Solved!"_t)}, options);
    if (choice == Choice::Next) shell_.go<PuzzleScreen>(shelf_, place_ + 1);
    if (choice == Choice::Retry) retry();
    if (choice == Choice::Replay)
        shell_.go<ReplayScreen>(solution_.value(), Watching{.look = puzzle_.look, .back = {.modes = true}});
    if (choice == Choice::Puzzles) shell_.go<TitleScreen>(Landing{.modes = true});
}

std::vector<scene::DrawList> PuzzleScreen::show(const Moment& moment) {
    Showing showing{.area = moment.area,
                    .running = running(),
                    .steering = !solution_,
                    .suggestion = hint_.cells(),
                    .extras = {.card_height = ui::puzzle_card_height}};
    showing.area.high.y -= ui::key_strip_height(shell_.gui);
    std::vector<scene::DrawList> rooms;
    rooms.push_back(stage().show(seat_.game(), moment, showing));
    if (!steering() && !pause_.paused()) {
        if (moment.cards) show_solved();
        return rooms;
    }
    show_keys(moment.area, help_ == Help::Keys ? hint_.route() : bot::Commands{});
    if (pause_.paused() && moment.cards) {
        show_pause_menu(moment);
    } else {
        show_card();
    }
    if (pause_.show(moment, stage().hud_layout().room)) pause(true);
    return rooms;
}

}  // namespace roomfall::app
