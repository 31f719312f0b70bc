#include "app/practice_screen.hpp"

#include "app/title_screen.hpp"
#include "ui/keys.hpp"
#include "ui/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using input::Action;
using input::MouseButton;

constexpr bot::Nodes draft_slice = 30 * bot::frame_slice;

}  // namespace

PracticeScreen::PracticeScreen(Shell& shell, const formats::RulesFile& rules)
    : SeatedScreen(shell, play::Match::practice(rules, shell.host.fresh_seed())), rules_(rules) {}

void PracticeScreen::tick() {
    run_tick();
    hint_.think(seat_.game());
    if (seat_.match().ending() == formats::Ending::TooLong) end();
}

bool PracticeScreen::act(Action action) {
    if (action == Action::Hint) {
        hint_.ask(seat_.game());
    } else if (action == Action::Undo ? seat_.match().undo() : action == Action::Redo && seat_.match().redo()) {
        seat_.note_jump();
        hint_.forget();
    } else {
        return false;
    }
    return true;
}

void PracticeScreen::edit(const Edit& change) {
    if (!seat_.match().edit(change)) return shell_.mixer.play({audio::Sound::Refusal});
    shell_.mixer.play({audio::Sound::Landing});
    stage().forget_motion();
    hint_.forget();
}

void PracticeScreen::press(input::Button button, std::optional<Action> action) {
    if (results_ && goes_back(button)) return results_->go_back();
    // Esc closes an open list first.
    if (draft_ && goes_back(button) && !shell_.gui.has_escape()) return draft_.reset();
    SeatedScreen::press(button, action);
}

std::optional<Cell> PracticeScreen::aimed_at(MouseButton button) const {
    if (!pointer_ || card_.tool() == ui::Tool::Steer || !steering()) return std::nullopt;
    const scene::Pick pick = seat_.stage().pick(*pointer_, seat_.game());
    return (card_.tool() == ui::Tool::Add) == (button == MouseButton::Left) ? pick.empty : pick.cube;
}

void PracticeScreen::gesture(const Gesture& gesture) {
    using Kind = Gesture::Kind;
    if (card_.tool() == ui::Tool::Steer && steering()) return seat_.gesture(gesture);
    seat_.gesture({Kind::Away});
    pointer_ = stage().gesture(gesture) || gesture.kind == Kind::Away ? std::nullopt : std::optional(gesture.at);
    if (gesture.kind != Kind::Click && gesture.kind != Kind::Tap) return;
    if (const std::optional<Cell> cell = aimed_at(gesture.button)) edit(edit::Cube{*cell});
    if (gesture.kind == Kind::Tap) pointer_.reset();
}

void PracticeScreen::forget_stored() {
    if (stored_id_.empty()) return;
    if (const auto gone = shell_.scores.discard(std::exchange(stored_id_, "")); !gone)
        shell_.complain(gone.error().message);
}

void PracticeScreen::leave() {
    if (results_ || seat_.match().steps() == 0) return;
    formats::Record record = seat_.match().record(shell_.host.date());
    formats::Ending& ending = record.summary.result.ending;
    if (ending == formats::Ending::Unfinished) ending = formats::Ending::GaveUp;
    const std::string id = store_game(shell_, record);
    if (id.empty() || id == stored_id_) return;
    forget_stored();
    stored_id_ = id;
}

void PracticeScreen::start(const formats::RulesFile& file) {
    leave();
    shell_.go<PracticeScreen>(file);
}

void PracticeScreen::end() {
    resume();
    seat_.set_live(false);
    seat_.match().give_up();
    forget_stored();
    results_.emplace(shell_, seat_.match());
}

formats::Script PracticeScreen::drafted_puzzle() const {
    const ui::PuzzleDraft& draft = draft_.value();
    return play::puzzle_of(seat_.match(), draft.pieces, draft.goal, draft.title);
}

void PracticeScreen::save_puzzle() {
    const std::string text = write_script(drafted_puzzle());
    // In a browser it is downloaded, and so has to be kept for the menu as well.
    if (shell_.host.in_browser()) {
        const auto kept =
            shell_.storage.write(play::puzzles_folder / play::file_name("puzzle", shell_.host.date(), text), text);
        if (!kept) shell_.complain("The puzzle could not be saved. " + kept.error().message);
    }
    if (shell_.hand_over(play::puzzles_folder, "puzzle", text)) draft_.reset();
}

void PracticeScreen::show_card() {
    const play::Match& match = seat_.match();
    const scene::Style style = shell_.style(match.look());
    const ui::PracticeActions actions =
        card_.draw(shell_.gui, stage().hud_layout().card,
                   {{match.game(), style, stage().facing()}, match.can_undo(), match.can_redo()});
    if (actions.edit) edit(*actions.edit);
    if (actions.undo) act(Action::Undo);
    if (actions.redo) act(Action::Redo);
    if (match.game().piece() == nullptr) return;
    if (actions.save_script)
        shell_.hand_over(play::positions_folder, "position", write_script(play::script_of(match, edit::Deal::places)));
    if (actions.save_puzzle) {
        seat_.release_all();
        draft_ = {shell_.gui.say("My puzzle"_t)};
        solver_.start(Game(drafted_puzzle().setup));
    }
}

void PracticeScreen::show_draft(const Moment& moment) {
    ui::PuzzleDraft& draft = draft_.value();
    const ui::PuzzleDraft before = draft;
    if (working()) solver_.think(draft_slice);
    const auto verdict = solver_.done() ? std::optional(solver_.solution().verdict) : std::nullopt;
    const auto choice = ui::puzzle_dialog(shell_.gui, moment.area.centre(), seat_.game().rules().size, draft, verdict);
    if (draft.goal.set() && (draft.goal != before.goal || draft.pieces != before.pieces))
        solver_.start(Game(drafted_puzzle().setup));
    if (choice == ui::DraftChoice::Save) save_puzzle();
    if (choice == ui::DraftChoice::Cancel) draft_.reset();
}

void PracticeScreen::show_pause_menu(const Moment& moment) {
    enum class Choice : std::uint8_t { Resume, Undo, Redo, Hint, Gravity, Settings, End, Leave };
    ui::Gui& gui = shell_.gui;
    const bool gravity = seat_.game().gravity();
    const auto choice = ui::ask<Choice>(gui, moment.area.centre(), {"paused", gui.say("Paused"_t)},
                                        {{Choice::Resume, "Resume"_t},
                                         {Choice::Undo, "Undo"_t},
                                         {Choice::Redo, "Redo"_t},
                                         {Choice::Hint, "Hint"_t},
                                         {Choice::Gravity, "Gravity"_t, gui.say(gravity ? "on"_t : "off"_t)},
                                         {Choice::Settings, "Settings"_t},
                                         {Choice::End, "End game"_t},
                                         {Choice::Leave, "Modes"_t}});
    if (choice == Choice::Hint) act(Action::Hint);
    if (choice == Choice::Resume || choice == Choice::Hint) resume();
    if (choice == Choice::Undo) act(Action::Undo);
    if (choice == Choice::Redo) act(Action::Redo);
    if (choice == Choice::Gravity) edit(edit::Gravity{!gravity});
    if (choice == Choice::Settings) shell_.panel.set_open(true);
    if (choice == Choice::End) end();
    if (choice != Choice::Leave) return;
    leave();
    shell_.go<TitleScreen>(Landing{.modes = true});
}

std::vector<scene::DrawList> PracticeScreen::show(const Moment& moment) {
    ui::Gui& gui = shell_.gui;
    std::vector<scene::DrawList> rooms;
    if (results_) {
        rooms.push_back(stage().show(
            seat_.game(), moment,
            {.area = moment.cards ? ui::ResultCard::beside(gui) : moment.area, .caption = gui.say("Practice"_t)}));
        if (moment.cards && results_->show(seat_.game(), seat_.match().look())) shell_.go<PracticeScreen>(rules_);
        return rooms;
    }
    Showing showing{.area = moment.area,
                    .running = running(),
                    .steering = true,
                    .suggestion = hint_.cells(),
                    .extras = {.card_height = ui::practice_card_height}};
    showing.area.high.y -= ui::key_strip_height(gui);
    if (const std::optional<Cell> cell = aimed_at(MouseButton::Left))
        (card_.tool() == ui::Tool::Add ? showing.suggestion : showing.played) = Cells{*cell};
    rooms.push_back(stage().show(seat_.game(), moment, showing));
    show_keys(moment.area, hint_.route());
    if (draft_) {
        if (moment.cards) show_draft(moment);
        return rooms;
    }
    if (pause_.paused() && moment.cards) {
        show_pause_menu(moment);
    } else {
        show_card();
    }
    if (pause_.show(moment, stage().hud_layout().room)) pause(true);
    return rooms;
}

}  // namespace roomfall::app
