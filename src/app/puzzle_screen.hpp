#pragma once

#include "app/hint.hpp"
#include "app/seated_screen.hpp"

namespace roomfall::app {

// One puzzle, until it is solved. Only a solution is stored.
class PuzzleScreen final : public SeatedScreen {
public:
    // One from a file that the player has opened. It is unranked.
    PuzzleScreen(Shell& shell, formats::Script puzzle);
    // One from the page of puzzles, which leads on to the next.
    PuzzleScreen(Shell& shell, std::shared_ptr<const play::PuzzleShelf> shelf, std::size_t place);

    bool running() const override { return steering(); }
    bool steering() const override;
    void tick() override;
    void press(input::Button button, std::optional<input::Action> action) override;
    void leave() override { store_if_solved(); }
    std::vector<scene::DrawList> show(const Moment& moment) override;
    ui::RulesView rules() const override { return fixed_rules(rules_); }

private:
    // Each hint says more than the last.
    enum class Help : std::uint8_t { None, Idea, Place, Keys };

    bool act(input::Action action) override;
    void retry();
    void give_a_hint();
    void store_if_solved();
    std::string advice() const;
    void show_card();
    void show_pause_menu(const Moment& moment);
    void show_solved();

    formats::Script puzzle_;
    formats::RulesFile rules_ = seat_.match().rules_file();
    std::shared_ptr<const play::PuzzleShelf> shelf_;
    std::size_t place_ = 0;
    Hint hint_{Hint::Aim::Win};
    Help help_ = Help::None;
    bool ranked_ = true;  // Until a hint shows a place; trying again does not bring that back.
    std::optional<formats::Record> solution_;
    int ticks_since_solved_ = 0;
};

}  // namespace roomfall::app
