#include "app/lesson_screen.hpp"

#include <algorithm>

#include "app/play_screen.hpp"
#include "app/title_screen.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using Goal = LessonStep::Goal;

constexpr int ticks_between_steps = 70;
constexpr float orbit_wanted = 30;  // Degrees.

}  // namespace

LessonScreen::LessonScreen(Shell& shell) : SeatedScreen(shell, play::Match(lesson_steps().front().position)) {
    shell.settings.lesson_offered = true;
    set_up();
}

void LessonScreen::set_up() {
    seat_.replace(play::Match(step().position));
    seat_.set_live(true);
    attempt_ = ui::Attempt::Trying;
    given_.clear();
    first_yaw_ = stage().camera().yaw();
}

void LessonScreen::conclude(ui::Attempt attempt) {
    attempt_ = attempt;
    ticks_left_ = ticks_between_steps;
    if (attempt == ui::Attempt::Done) shell_.mixer.play({audio::Sound::StepDone});
}

void LessonScreen::judge(const Event& event) {
    if (attempt_ != ui::Attempt::Trying) return;
    if (const auto* locked = std::get_if<event::Locked>(&event)) {
        return conclude(sorted(locked->cells) == sorted(step().target) ? ui::Attempt::Done : ui::Attempt::Missed);
    }
    if (step().goal != Goal::Commands) return;
    if (const auto* turned = std::get_if<event::Turned>(&event)) given_.insert(command_for(turned->turn));
    if (const auto* moved = std::get_if<event::Moved>(&event); moved != nullptr && moved->step.y == 0)
        given_.insert(command_for(moved->step));
    const std::vector<input::Action>& wanted = step().keys.front().actions;
    const auto was_given = [&](input::Action action) { return given_.contains(stage().facing().command_for(action)); };
    if (std::all_of(wanted.begin(), wanted.end(), was_given)) conclude(ui::Attempt::Done);
}

void LessonScreen::move_on() {
    if (attempt_ == ui::Attempt::Done) {
        finished_ = step_ + 1 == lesson_steps().size();
        if (finished_) return seat_.set_live(false);
        ++step_;
    }
    set_up();
}

void LessonScreen::tick() {
    for (const Event& event : run_tick()) judge(event);
    if (attempt_ != ui::Attempt::Trying) {
        if (--ticks_left_ == 0) move_on();
    } else if (step().goal == Goal::Orbit && std::abs(stage().camera().yaw() - first_yaw_) >= orbit_wanted) {
        conclude(ui::Attempt::Done);
    }
}

void LessonScreen::play_starter() {
    shell_.choose(*formats::find_preset("starter"));
    shell_.saved.leave_for_later();
    start_game(shell_, shell_.chosen_rules);
}

void LessonScreen::show_menu(const Moment& moment) {
    enum class Choice : std::uint8_t { Resume, Starter, Title };
    ui::Gui& gui = shell_.gui;
    const auto choice =
        finished_
            ? ui::ask<Choice>(
                  gui, moment.area.centre(),
                  {"learnt", gui.say("That is all there is"_t),
                   gui.say(
                       "Now the pieces fall by themselves. Keep the stack low, and cover no holes. {} shows every key."_t,
                       {gui.label(input::Action::Help)})},
                  {{Choice::Starter, "Play Starter"_t}, {Choice::Title, "Title"_t}})
            : ui::ask<Choice>(
                  gui, moment.area.centre(), {"paused", gui.say("Paused"_t)},
                  {{Choice::Resume, "Resume"_t}, {Choice::Starter, "Skip the lesson"_t}, {Choice::Title, "Title"_t}});
    if (choice == Choice::Resume) resume();
    if (choice == Choice::Starter) play_starter();
    if (choice == Choice::Title) shell_.go<TitleScreen>();
}

std::vector<scene::DrawList> LessonScreen::show(const Moment& moment) {
    ui::Gui& gui = shell_.gui;
    const bool trying = attempt_ == ui::Attempt::Trying;
    std::vector<scene::DrawList> rooms;
    rooms.push_back(stage().show(seat_.game(), moment,
                                 {.area = ui::beside_lesson_card(gui, moment.area),
                                  .running = running(),
                                  .steering = true,
                                  .bare = true,
                                  .suggestion = trying ? step().target : Cells{}}));
    if (!steering()) {
        if (moment.cards) show_menu(moment);
    } else if (ui::lesson_card(gui, moment.area,
                               {static_cast<int>(step_), static_cast<int>(lesson_steps().size()), step().title,
                                step().text, step().keys, attempt_})) {
        play_starter();
    }
    return rooms;
}

}  // namespace roomfall::app
