#pragma once

#include "app/hint.hpp"
#include "app/results.hpp"
#include "app/seated_screen.hpp"
#include "ui/practice_card.hpp"

namespace roomfall::app {

// A room to try things in. Losing ends nothing, since it can be undone.
class PracticeScreen final : public SeatedScreen {
public:
    PracticeScreen(Shell& shell, const formats::RulesFile& rules);

    bool running() const override { return steering(); }
    bool steering() const override { return !pause_.paused() && !draft_ && !results_; }
    bool working() const override { return draft_ && draft_->goal.set() && !solver_.done(); }
    void tick() override;
    void press(input::Button button, std::optional<input::Action> action) override;
    void gesture(const Gesture& gesture) override;
    void leave() override;
    std::vector<scene::DrawList> show(const Moment& moment) override;

    ui::RulesView rules() const override { return {rules_, &seat_.game().live(), true}; }
    void change_rules(const LiveRules& live) override { seat_.match().change_rules(live); }
    void start(const formats::RulesFile& file) override;

private:
    bool act(input::Action action) override;
    void edit(const Edit& change);
    // The cell that a click with that button would fill or empty.
    std::optional<Cell> aimed_at(input::MouseButton button) const;
    formats::Script drafted_puzzle() const;
    void save_puzzle();
    void forget_stored();
    void end();
    void show_card();
    void show_draft(const Moment& moment);
    void show_pause_menu(const Moment& moment);

    formats::RulesFile rules_;
    ui::PracticeCard card_;
    Hint hint_;
    std::optional<scene::vec2> pointer_;
    std::optional<ui::PuzzleDraft> draft_;
    bot::Solver solver_;  // At work on the draft.
    std::optional<Results> results_;
    std::string stored_id_;  // Of the game as it stood when the app might have ended.
};

}  // namespace roomfall::app
