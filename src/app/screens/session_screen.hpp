#pragma once

#include "app/navigation/screen.hpp"
#include "app/room/hint.hpp"
#include "app/room/pause.hpp"
#include "app/room/player_controller.hpp"
#include "app/room/room_view.hpp"
#include "app/screens/results.hpp"
#include "ui/cards/pause_menu.hpp"

namespace roomfall::app {

// What every screen with a game in play shares: the players' controllers, the count, the pause menu, hints, undo, the
// question before a restart, and the results. What it offers follows from the session's Policy, so a mode's own screen
// adds only its own cards.
class SessionScreen : public Screen {
public:
    struct Entry {
        std::shared_ptr<play::Session> session;
        ui::Phrase way_out;  // The name of the screen that it leads back to.
        bool count_in = false;
    };

    bool running() const final;
    void tick() final;
    bool working() const override { return session_->has_work(); }
    void work() override { session_->load_more(); }
    std::vector<scene::DrawList> draw(const FrameContext& frame) final;

    bool steering() const final { return part_ == Part::Game; }
    bool over() const final { return part_ == Part::End; }
    int phase() const override;
    void press(const Press& press) override;
    void release(const Press& press) final { players_[press.player].release(press.button); }
    void gesture(const Gesture& gesture) override { players_[0].gesture(gesture); }
    // Where nothing falls, there is no need of a count afterwards.
    void interrupt() final { pause(!session_->game().gravity()); }
    void persist() final;
    void start(const formats::RulesFile& rules) final;
    RoomView& view_of(int player) final { return players_[player].view(); }
    const play::Session* session() const final { return session_.get(); }

protected:
    // Which of its parts has the input. A mode's Card stands in for the pause menu.
    enum class Part : std::uint8_t { Loading, Game, PauseMenu, Question, Card, End };

    SessionScreen(Services& services, Entry entry, Hint::Aim aim = Hint::Aim::Last);

    // The rooms, and the mode's own cards.
    virtual std::vector<scene::DrawList> draw_game(const FrameContext& frame) = 0;
    // With all that has happened to the first player since the last.
    virtual void after_tick(const Events& /*events*/) {}
    // For a mode that goes on for a moment after its session has finished, or whose sessions never do.
    virtual bool shows_its_end() const { return session_->finished(); }
    // What the results say under the score.
    virtual std::string remark() const { return ""; }
    virtual std::vector<ui::Option<ui::PauseChoice>> pause_options() const;
    virtual void act_on(ui::PauseChoice choice);
    // Hint, Undo, Redo or Retry. Returns whether the action was one of those, and the mode has it.
    virtual bool perform(input::Action action);
    void act() override;

    Part part() const { return part_; }
    // For Card, and to come back from it.
    void show(Part part);
    void pause(bool asked_for);
    void count_in();
    // Sounds each of the last seconds of a game that has so many ticks left.
    void count_out(Tick left);
    // After an undo, an edit or the like.
    void note_jump();
    void ask_for_hint();
    void restart();
    // Starts that game, after asking what is to become of this one.
    void ask_before(play::Plan plan);
    // How well a player is doing. Keys and splits are counted only for the first.
    ui::Statistics statistics(int player = 0) const;
    // For the room of a player alone, which leaves a place for the keys or the results.
    RoomViewOptions room_options(const FrameContext& frame) const;
    // The player's keys along the bottom, or in their place those for `route`.
    void draw_keys(scene::Rect area, const std::vector<Command>& route = {});

    std::shared_ptr<play::Session> session_;
    std::vector<PlayerController> players_;
    Hint hint_;
    ui::Phrase way_out_;

private:
    enum class Answer : std::uint8_t { Keep, Discard, Cancel };

    void begin_play();
    void end_play();
    std::vector<ui::Option<Answer>> answers() const;
    void act_on_answer(Answer answer);
    void draw_cards(const FrameContext& frame);

    Part part_ = Part::Loading;
    Pause pause_;
    bool count_in_;
    Tick counted_out_ = 0;
    int ticks_since_end_ = 0;
    std::optional<play::Plan> next_;  // What the question is about.
    bool next_from_panel_ = false;
    bool question_seen_ = false;
    std::optional<Results> results_;

    // What was pressed in the last frame.
    struct Pressed {
        std::optional<ui::Corner> corner;
        std::optional<ui::PauseChoice> pause;
        std::optional<Answer> answer;
        std::optional<ui::ResultChoice> result;
        bool stop_loading = false;
    };
    Pressed pressed_;
};

}  // namespace roomfall::app
