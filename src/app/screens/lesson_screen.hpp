#pragma once

#include "app/room/frame_context.hpp"
#include "app/screens/lesson.hpp"
#include "app/screens/session_screen.hpp"
#include "app/services/services.hpp"
#include "ui/cards/lesson_card.hpp"
#include "ui/cards/pause_menu.hpp"

namespace roomfall::app {

// The hands-on lesson. It waits at each step until that is done, and leads into the Journey's first stage.
class LessonScreen final : public SessionScreen {
public:
    // The session must be of the first step.
    LessonScreen(Services& services, Entry entry);

private:
    enum class Sequel : std::uint8_t { FirstStage, Leave };

    std::vector<scene::DrawList> draw_game(const FrameContext& frame) override;
    void after_tick(const Events& events) override;
    bool shows_its_end() const override { return learnt_; }
    std::vector<ui::Option<ui::PauseChoice>> pause_options() const override;
    void act_on(ui::PauseChoice choice) override;
    void act() override;

    const LessonStep& step() const { return lesson_steps()[step_]; }
    void judge(const Event& event);
    void conclude(ui::Attempt attempt);
    void move_on();
    void draw_end(const FrameContext& frame);

    std::size_t step_ = 0;
    ui::Attempt attempt_ = ui::Attempt::Trying;
    int ticks_left_ = 0;  // Of the pause after an attempt.
    std::set<Command> given_;
    float first_yaw_;
    bool learnt_ = false;
    std::optional<Sequel> sequel_;
};

}  // namespace roomfall::app
