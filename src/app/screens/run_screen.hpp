#pragma once

#include "app/room/curtain.hpp"
#include "app/screens/session_screen.hpp"

namespace roomfall::app {

// A timed run of puzzles. Whenever its clock stands, an empty room is shown in place of the puzzle.
class RunScreen final : public SessionScreen {
public:
    RunScreen(Services& services, Entry entry);

private:
    std::vector<scene::DrawList> draw_game(const FrameContext& frame) override;
    void after_tick(const Events& events) override;
    std::vector<ui::Option<ui::PauseChoice>> pause_options() const override;
    void act_on(ui::PauseChoice choice) override;
    bool perform(input::Action action) override;
    void act() override;

    void draw_card(const play::Run& run);

    Curtain curtain_;
    int place_shown_ = 0;
    std::optional<input::Action> card_pressed_;
};

}  // namespace roomfall::app
