#pragma once

#include "app/navigation/route.hpp"
#include "app/room/curtain.hpp"
#include "app/screens/session_screen.hpp"
#include "app/services/services.hpp"
#include "play/library/positions.hpp"

namespace roomfall::app {

// One puzzle, until it is solved.
class PuzzleScreen final : public SessionScreen {
public:
    PuzzleScreen(Services& services, Entry entry);

    bool working() const override;
    void work() override;

private:
    // Each hint says more than the last.
    enum class Help : std::uint8_t { None, Idea, Place, Keys };
    enum class Sequel : std::uint8_t { Next, Retry, Replay, Share, Leave };

    std::vector<scene::DrawList> draw_game(const FrameContext& frame) override;
    void after_tick(const Events& events) override;
    bool shows_its_end() const override;
    std::vector<ui::Option<ui::PauseChoice>> pause_options() const override;
    void act_on(ui::PauseChoice choice) override;
    bool perform(input::Action action) override;
    void act() override;

    void give_a_hint();
    std::string advice() const;
    // Null after the last, and for a puzzle that is not in the menu.
    const formats::Script* next_puzzle() const;
    // As PuzzleView::place.
    std::string place_words() const;
    void draw_card();
    void draw_solved();

    play::PuzzleShelf shelf_;
    std::size_t place_;                       // On the shelf, or past its end.
    std::optional<play::Plan> next_endless_;  // It is generated while this one is played.
    std::optional<Curtain> curtain_;          // If this one was not ready at once.
    Help help_ = Help::None;
    int ticks_since_solved_ = 0;
    std::optional<input::Action> card_pressed_;
    std::optional<Sequel> sequel_;
};

}  // namespace roomfall::app
