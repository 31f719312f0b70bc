#pragma once

#include "app/hint.hpp"
#include "app/race.hpp"
#include "app/results.hpp"
#include "app/seated_screen.hpp"

namespace roomfall::app {

enum class Start : std::uint8_t { AtOnce, AfterACount };

// A game from its first piece to its results. It is saved as it goes.
class PlayScreen final : public SeatedScreen {
public:
    // The ghost must be of the same game.
    PlayScreen(Shell& shell, play::Match match, Start start = Start::AtOnce,
               std::optional<formats::Record> ghost = std::nullopt);

    bool running() const override;
    bool steering() const override { return !results_ && !pause_.paused(); }
    void tick() override;
    void press(input::Button button, std::optional<input::Action> action) override;
    void leave() override;
    std::vector<scene::DrawList> show(const Moment& moment) override;

    ui::RulesView rules() const override;
    void change_rules(const LiveRules& live) override;

private:
    bool act(input::Action action) override;
    void pause(bool asked_for) override;
    void save();
    void restart();
    void ask_for_hint();
    void count_down();
    void end_if_over();
    bool letting_go() const;
    void show_pause_menu(const Moment& moment);
    bool is_race() const { return play::is_race(seat_.game().rules()); }

    formats::RulesFile next_rules_;  // For a restart: the game's own, with the panel's changes.
    Hint hint_;
    std::optional<Race> race_;
    std::optional<Results> results_;
    int ticks_since_end_ = 0;
};

// The new game takes the place of the saved one. One against the clock begins with a count.
void start_game(Shell& shell, const formats::RulesFile& rules);
void start_daily(Shell& shell, play::Day day);
// The record must be one that play::can_race().
void start_race(Shell& shell, formats::Record ghost);
// Before a game of a mode: a race that was left unfinished gives way to it, and any other saved game is kept for later.
void set_saved_game_aside(Shell& shell);
// Races a row of a score table.
void race_stored(Shell& shell, const std::string& id);

}  // namespace roomfall::app
