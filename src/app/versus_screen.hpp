#pragma once

#include "app/pause.hpp"
#include "app/seat.hpp"
#include "bot/player.hpp"
#include "play/bout.hpp"

namespace roomfall::app {

// Two rooms side by side, for the best of three rounds. Each round is stored as it ends.
class VersusScreen final : public Screen {
public:
    // The rules must suit versus.
    VersusScreen(Shell& shell, formats::RulesFile rules, ui::Rival rival);

    bool running() const override { return steering(); }
    bool steering() const override { return !pause_.paused() && !over_; }
    void tick() override;
    void press(input::Button button, std::optional<input::Action> action) override;
    void release(input::Button button) override;
    bool take_second_pad(input::ButtonChange change) override;
    void gesture(const Gesture& gesture) override;
    void interrupt() override { pause(false); }
    std::vector<scene::DrawList> show(const Moment& moment) override;

    ui::RulesView rules() const override { return fixed_rules(rules_); }
    void start(const formats::RulesFile& file) override;
    bool shares_keyboard() const override { return rival_.kind == ui::Rival::Kind::Keyboard; }

    Stage& stage() override { return seats_[0].stage(); }
    Stage& stage_of_pad(int number) override { return seats_[side_of_pad(number)].stage(); }
    const play::Match* match() const override { return &seats_[0].match(); }
    const play::Match& rival_match() const { return seats_[1].match(); }
    const play::Bout& bout() const { return bout_; }

private:
    play::Match next_match() const;
    void start_round();
    void play_a_tick();
    void end_round();
    void pause(bool asked_for);
    void set_live();
    int side_of_pad(int number) const;
    ui::Hands hands_of(int side) const;
    std::string name_of(int side) const;
    scene::DrawList show_side(int side, scene::Rect area, const Moment& moment);
    void show_pause_menu(const Moment& moment);
    void show_end(const Moment& moment);

    formats::RulesFile rules_;
    ui::Rival rival_;
    play::Bout bout_;
    std::array<Seat, 2> seats_;
    std::optional<bot::Player> bot_;
    Pause pause_;
    std::optional<formats::Record> last_round_;  // While the round on the screen is one that has ended.
    int ticks_since_round_ = 0;
    bool over_ = false;
    float divide_ = 0;      // The pixel between the two rooms.
    int pointed_side_ = 0;  // A drag keeps to the room that it began in.
};

}  // namespace roomfall::app
