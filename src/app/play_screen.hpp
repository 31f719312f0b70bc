#pragma once

#include "app/hint.hpp"
#include "app/pause.hpp"
#include "app/results.hpp"
#include "app/seat.hpp"

namespace roomfall::app {

enum class Start : std::uint8_t { AtOnce, AfterACount };

// A game from its first piece to its results. It is saved as it goes.
class PlayScreen final : public Screen {
public:
    PlayScreen(Shell& shell, play::Match match, Start start = Start::AtOnce);

    bool running() const override;
    bool steering() const override { return !results_ && !pause_.paused(); }
    void tick() override;
    void press(input::Button button, std::optional<input::Action> action) override;
    void release(input::Button button) override { seat_.release(button); }
    void gesture(const Gesture& gesture) override { seat_.gesture(gesture); }
    void interrupt() override { pause(false); }
    void leave() override;
    std::vector<scene::DrawList> show(const Moment& moment) override;

    Stage& stage() override { return seat_.stage(); }
    const play::Match* match() const override { return &seat_.match(); }
    ui::RulesView rules() const override;
    void change_rules(const LiveRules& live) override;

private:
    void pause(bool asked_for);
    void resume();
    void save();
    void restart();
    void ask_for_hint();
    void end_if_over();
    void show_pause_menu(const Moment& moment);
    void show_keys(scene::Rect area);

    Seat seat_;
    formats::RulesFile next_rules_;  // For a restart: the game's own, with the panel's changes.
    Pause pause_;
    Hint hint_;
    std::optional<Results> results_;
    int ticks_since_end_ = 0;
};

// The new game takes the place of the saved one.
void start_game(Shell& shell, const formats::RulesFile& rules);

}  // namespace roomfall::app
