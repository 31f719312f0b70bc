#pragma once

#include <set>

#include "app/lesson.hpp"
#include "app/seated_screen.hpp"
#include "ui/lesson_card.hpp"

namespace roomfall::app {

// The hands-on lesson. It waits at each step until that is done, and leads into the starter game.
class LessonScreen final : public SeatedScreen {
public:
    explicit LessonScreen(Shell& shell);

    bool running() const override { return steering(); }
    bool steering() const override { return !pause_.paused() && !finished_; }
    void tick() override;
    void interrupt() override { pause(true); }
    std::vector<scene::DrawList> show(const Moment& moment) override;

private:
    const LessonStep& step() const { return lesson_steps()[step_]; }
    void set_up();
    void judge(const Event& event);
    void conclude(ui::Attempt attempt);
    void move_on();
    void show_menu(const Moment& moment);
    void play_starter();

    std::size_t step_ = 0;

    ui::Attempt attempt_ = ui::Attempt::Trying;
    int ticks_left_ = 0;  // Of the pause after an attempt.
    std::set<Command> given_;
    float first_yaw_ = 0;

    bool finished_ = false;
};

}  // namespace roomfall::app
