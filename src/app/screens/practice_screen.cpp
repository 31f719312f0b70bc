#include "app/screens/practice_screen.hpp"

#include "play/library/positions.hpp"
#include "ui/hud/keys.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using input::Action;
using input::MouseButton;

// The keys that take the cursor up and down.
std::array<Action, 2> lifting_actions(input::Layout layout) {
    return layout == input::Layout::Flat ? std::array{Action::FlatTurnRight, Action::FlatSoftDrop}
                                         : std::array{Action::TipAway, Action::TipToward};
}

}  // namespace

void PracticeScreen::work() {
    if (session_->loading()) return SessionScreen::work();
    solver_.think(bot::solver_slice);
}

void PracticeScreen::edit(const Edit& change) {
    const bool changed = session_->edit(change);
    services_.presentation.mixer.play({changed ? audio::Sound::Landing : audio::Sound::Refusal});
    if (!changed) return;
    view().forget_motion();
    hint_.forget();
}

void PracticeScreen::press(const Press& press) {
    if (draft_ && press.goes_back()) return close_draft();
    if (draft_ && press.action == Action::Pause) return;
    if (!editing() || !press.action || !steer_cursor(*press.action)) SessionScreen::press(press);
}

Cell& PracticeScreen::show_cursor() {
    const RoomSize size = session_->game().rules().size;
    pointer_.reset();
    return cursor_ ? *cursor_ : cursor_.emplace(Cell{size.width / 2, 0, size.depth / 2});
}

// Returns whether the action is one that would have steered the piece.
bool PracticeScreen::steer_cursor(Action action) {
    if (!input::steers(action)) return false;
    const Grid& grid = session_->game().grid();
    Cell& cursor = show_cursor();
    const auto [raise, lower] = lifting_actions(view().layout());
    Cell step = action == raise ? up : action == lower ? -up : Cell{};
    if (action <= Action::MoveToward) step = step_of(view().facing().command_for(action)).value();
    if (grid.size().contains(cursor + step)) cursor = cursor + step;
    if (action == Action::HardDrop && grid.full(cursor) == (card_.tool() == ui::Tool::Remove)) edit(edit::Cube{cursor});
    return true;
}

std::optional<Cell> PracticeScreen::aimed_at(MouseButton button) const {
    if (!pointer_ || !editing()) return std::nullopt;
    const scene::Pick pick = players_[0].view().pick(*pointer_, session_->game());
    return (card_.tool() == ui::Tool::Add) == (button == MouseButton::Left) ? pick.empty : pick.cube;
}

void PracticeScreen::gesture(const Gesture& gesture) {
    using Kind = Gesture::Kind;
    if (!editing()) return SessionScreen::gesture(gesture);
    SessionScreen::gesture({Kind::Away});
    pointer_ = view().gesture(gesture) || gesture.kind == Kind::Away ? std::nullopt : std::optional(gesture.at);
    if (gesture.kind != Kind::Click && gesture.kind != Kind::Tap) return;
    cursor_.reset();
    if (const std::optional<Cell> cell = aimed_at(gesture.button); cell && !view().cut_at(gesture.at, session_->game()))
        edit(edit::Cube{*cell});
    if (gesture.kind == Kind::Tap) pointer_.reset();
}

std::vector<ui::Option<ui::PauseChoice>> PracticeScreen::pause_options() const {
    std::vector<ui::Option<ui::PauseChoice>> options = SessionScreen::pause_options();
    if (!gui().using_touch())
        options.insert(options.begin(), {ui::PauseChoice::Tools, "Tools"_t, gui().tr("cubes, queue, saving"_t)});
    return options;
}

void PracticeScreen::act_on(ui::PauseChoice choice) {
    if (choice == ui::PauseChoice::Tools) return show(Part::Card);
    SessionScreen::act_on(choice);
}

formats::Script PracticeScreen::drafted_puzzle() const {
    const ui::PuzzleDraft& draft = draft_.value();
    formats::Script puzzle =
        play::puzzle_of(session_->game(), session_->plan().rules_file(), draft.pieces, draft.goal, draft.title);
    if (!edited_) return puzzle;
    // The draft's card has no rows for these.
    puzzle.setup.rules.hold = edited_->puzzle.setup.rules.hold;
    if (puzzle.look.title == edited_->puzzle.look.title) puzzle.look.blurb = edited_->puzzle.look.blurb;
    return puzzle;
}

void PracticeScreen::close_draft() {
    draft_.reset();
    solving_.reset();
    show(Part::Game);
}

ui::PuzzleDraft PracticeScreen::first_draft() const {
    if (!edited_) return {gui().tr("My puzzle"_t)};
    const formats::Script& puzzle = edited_->puzzle;
    const int limit = puzzle.setup.rules.piece_limit;
    const int pieces = limit > 0 ? limit : std::max(1, static_cast<int>(puzzle.setup.queue.size()));
    return {puzzle.look.title, puzzle.setup.rules.goal, pieces, std::max(pieces, edit::Deal::places),
            puzzle.look.title};
}

void PracticeScreen::save_puzzle() {
    formats::Script puzzle = drafted_puzzle();
    const bool replaces = edited_ && edited_->puzzle.look.title == puzzle.look.title;
    const std::string text = write_script(puzzle);
    const play::Place file =
        replaces ? edited_->file : play::puzzles_folder / play::file_name("puzzle", services_.host.date(), text);
    if (const auto kept = services_.profile.storage.write(file, text); !kept)
        return services_.notifier.report_error("The puzzle could not be saved. " + kept.error().message);
    services_.notifier.notify(gui().tr("The puzzle is saved. It is under Yours, on the title."_t));
    close_draft();
    go(route::Share{{std::move(puzzle)}});
}

void PracticeScreen::act_on_card(const ui::PracticeActions& actions) {
    const Game& game = session_->game();
    if (actions.edit) edit(*actions.edit);
    if (actions.undo) perform(Action::Undo);
    if (actions.redo) perform(Action::Redo);
    // The keys are needed to use it.
    if (actions.tool_chosen && part() == Part::Card) {
        show(Part::Game);
        show_cursor();
    }
    if (game.piece() == nullptr) return;
    if (actions.share) go(route::Share{{play::script_of(game, session_->plan().rules_file(), edit::Deal::places)}});
    if (!actions.save_puzzle) return;
    draft_ = first_draft();
    show(Part::Card);
}

void PracticeScreen::act_on_draft(const ui::PuzzleDraft& draft) {
    const std::pair wanted(draft.goal, draft.pieces);
    if (draft.goal.set() && std::exchange(solving_, wanted) != wanted) solver_.start(Game(drafted_puzzle().setup));
    const std::optional<ui::DraftChoice> choice = std::exchange(draft_pressed_, std::nullopt);
    if (choice == ui::DraftChoice::Save) save_puzzle();
    if (choice == ui::DraftChoice::Cancel) close_draft();
}

void PracticeScreen::act() {
    SessionScreen::act();
    if (part() != Part::Card) draft_.reset();
    if (const ui::PracticeActions actions = std::exchange(card_pressed_, {}); !over() && !session_->loading())
        act_on_card(actions);
    if (draft_) act_on_draft(*draft_);
}

void PracticeScreen::draw_cursor_keys(scene::Rect area) {
    const auto [raise, lower] = lifting_actions(view().layout());
    std::vector moves{Action::MoveLeft, Action::MoveRight};
    if (view().layout() == input::Layout::Deep) moves.insert(moves.begin() + 1, {Action::MoveAway, Action::MoveToward});
    ui::draw_key_strip(gui(), area,
                       {{moves, "Move the mark"_t},
                        {{raise, lower}, "Up, down"_t},
                        {{Action::HardDrop}, card_.tool() == ui::Tool::Add ? "Add cubes"_t : "Remove"_t},
                        {{Action::Pause}, "Pause"_t}});
}

std::vector<scene::DrawList> PracticeScreen::draw_game(const FrameContext& frame) {
    const Game& game = session_->game();
    RoomViewOptions options = room_options(frame);
    options.caption = gui().tr("Practice"_t);
    if (!over()) options.extras.card_height = ui::practice_card_height;
    if (const std::optional<Cell> cell = pointer_ ? aimed_at(MouseButton::Left) : cursor_; cell && editing())
        (card_.tool() == ui::Tool::Add ? options.suggestion : options.played) = Cells{*cell};
    std::vector<scene::DrawList> rooms;
    rooms.push_back(view().draw(game, frame, options));
    if (editing()) {
        draw_cursor_keys(frame.area);
    } else {
        draw_keys(frame.area, hint_.route());
    }

    if (draft_ && frame.cards) {
        const auto verdict = solver_.done() ? std::optional(solver_.solution().verdict) : std::nullopt;
        draft_pressed_ = ui::puzzle_dialog(gui(), frame.area.centre(), game.rules().size, *draft_, verdict);
    } else if (!draft_ && !over() && (steering() || part() == Part::Card || services_.panel.open())) {
        const scene::Style style = services_.presentation.style(session_->look());
        const play::RecordedGame& played = session_->round()[0];
        card_pressed_ = card_.draw(gui(), view().hud_layout().card,
                                   {{game, style, view().facing()},
                                    played.can_undo(),
                                    played.can_redo(),
                                    part() == Part::Card && frame.cards});
    }
    return rooms;
}

}  // namespace roomfall::app
