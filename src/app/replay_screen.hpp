#pragma once

#include "app/stage.hpp"
#include "bot/review.hpp"
#include "play/replay.hpp"
#include "ui/replay_bar.hpp"

namespace roomfall::app {

struct Watching {
    std::optional<formats::RulesLook> look;  // In place of the record's, which has no pictures of the player's.
    bool review = false;
    bool from_a_file = false;
    Landing back;
};

// A record played again, and the bot's review of it.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(Shell& shell, formats::Record record, const Watching& watching = {});

    bool running() const override { return controls_.playing || afterglow_ticks_ > 0; }
    bool working() const override { return replay_.seeking() || keeping_ || (controls_.reviewing && !reviewed_); }
    void tick() override;
    void press(input::Button button, std::optional<input::Action> action) override;
    void release(input::Button button) override { stage_.release(button); }
    void gesture(const Gesture& gesture) override;
    void interrupt() override { controls_.playing = false; }
    std::vector<scene::DrawList> show(const Moment& moment) override;
    Stage& stage() override { return stage_; }

private:
    void review_a_slice();
    void show_mistake(std::size_t place);
    void check_and_keep();
    void act(const ui::ReplayActions& actions);
    void report(const Events& events);
    void forget_motion();
    void show_rival(const Moment& moment, Showing& own, std::vector<scene::DrawList>& rooms);

    play::Replay replay_;
    Stage stage_;
    std::optional<Stage> rival_stage_;
    Landing back_;
    bool can_race_;
    bool can_keep_;
    std::optional<play::Playhead> keeping_;
    ui::ReplayControls controls_;
    double ticks_due_ = 0;
    int afterglow_ticks_ = 0;  // Effects run on for a moment after a step.

    play::Playhead reader_;  // Feeds the review.
    Game appeared_;
    bool held_ = false;
    bot::Review review_;
    bool reviewed_ = false;
    std::optional<std::size_t> mistake_;
};

// Opens a row of a score table.
void watch_stored(Shell& shell, const std::string& id, const Landing& back);
void export_record(Shell& shell, const formats::Record& record);

}  // namespace roomfall::app
