#pragma once

#include "app/navigation/screen.hpp"
#include "app/screens/session_screen.hpp"
#include "ui/cards/pause_menu.hpp"
#include "ui/cards/practice_card.hpp"

namespace roomfall::app {

// A room to try things in. Losing ends nothing, since it can be undone.
class PracticeScreen final : public SessionScreen {
public:
    PracticeScreen(Services& services, Entry entry, std::optional<route::EditPuzzle> edited = {})
        : SessionScreen(services, std::move(entry)), edited_(std::move(edited)) {}

    bool working() const override { return session_->loading() || (draft_ && draft_->goal.set() && !solver_.done()); }
    void work() override;
    int phase() const override { return draft_ ? -1 : SessionScreen::phase(); }
    bool points_at_cells() const override { return editing(); }
    void press(const Press& press) override;
    void gesture(const Gesture& gesture) override;

private:
    std::vector<scene::DrawList> draw_game(const FrameContext& frame) override;
    std::vector<ui::Option<ui::PauseChoice>> pause_options() const override;
    void act_on(ui::PauseChoice choice) override;
    void act() override;

    bool editing() const { return card_.tool() != ui::Tool::Steer && steering(); }
    void edit(const Edit& change);
    // The cell that a click with that button would fill or empty.
    std::optional<Cell> aimed_at(input::MouseButton button) const;
    Cell& show_cursor();
    bool steer_cursor(input::Action action);
    void draw_cursor_keys(scene::Rect area);
    void act_on_card(const ui::PracticeActions& actions);
    void act_on_draft(const ui::PuzzleDraft& draft);
    formats::Script drafted_puzzle() const;
    ui::PuzzleDraft first_draft() const;
    void save_puzzle();
    void close_draft();

    std::optional<route::EditPuzzle> edited_;  // The puzzle that the position came from.
    ui::PracticeCard card_;
    std::optional<scene::vec2> pointer_;
    std::optional<Cell> cursor_;  // Where the keys or a pad add and remove cubes.
    std::optional<ui::PuzzleDraft> draft_;
    std::optional<std::pair<Goal, int>> solving_;  // The goal and the pieces that the solver has been given.
    bot::Solver solver_;
    ui::PracticeActions card_pressed_;
    std::optional<ui::DraftChoice> draft_pressed_;
};

}  // namespace roomfall::app
