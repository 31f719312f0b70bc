#pragma once

#include <set>

#include "app/lesson.hpp"
#include "app/seat.hpp"
#include "ui/lesson_card.hpp"

namespace roomfall::app {

// The hands-on lesson. It waits at each step until that is done, and leads into the starter game.
class LessonScreen final : public Screen {
public:
    explicit LessonScreen(Shell& shell);

    bool running() const override { return steering(); }
    bool steering() const override { return !paused_ && !finished_; }
    void tick() override;
    void press(input::Button button, std::optional<input::Action> action) override;
    void release(input::Button button) override { seat_.release(button); }
    void gesture(const Gesture& gesture) override { seat_.gesture(gesture); }
    void interrupt() override;
    std::vector<scene::DrawList> show(const Moment& moment) override;

    Stage& stage() override { return seat_.stage(); }
    const play::Match* match() const override { return &seat_.match(); }

private:
    const LessonStep& step() const { return lesson_steps()[step_]; }
    void set_up();
    void judge(const Event& event);
    void conclude(ui::Attempt attempt);
    void move_on();
    void show_menu(const Moment& moment);
    void play_starter();

    std::size_t step_ = 0;
    Seat seat_;
    ui::Attempt attempt_ = ui::Attempt::Trying;
    int ticks_left_ = 0;  // Of the pause after an attempt.
    std::set<Command> given_;
    float first_yaw_ = 0;
    bool paused_ = false;
    bool finished_ = false;
};

}  // namespace roomfall::app
