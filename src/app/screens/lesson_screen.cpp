#include "app/screens/lesson_screen.hpp"

#include <algorithm>

#include "scene/readings.hpp"
#include "ui/kit/menus.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using Goal = LessonStep::Goal;

constexpr int ticks_between_steps = 70;
constexpr float orbit_wanted = 30;  // Degrees.

}  // namespace

LessonScreen::LessonScreen(Services& services, Entry entry)
    : SessionScreen(services, std::move(entry)), first_yaw_(view().camera().yaw()) {}

void LessonScreen::conclude(ui::Attempt attempt) {
    attempt_ = attempt;
    ticks_left_ = ticks_between_steps;
    if (attempt == ui::Attempt::Done) services_.presentation.mixer.play({audio::Sound::StepDone});
}

void LessonScreen::judge(const Event& event) {
    if (attempt_ != ui::Attempt::Trying) return;
    if (const auto* locked = std::get_if<event::Locked>(&event)) {
        const bool done = step().goal == Goal::CoverNothing ? scene::covered_holes(session_->game().grid()).empty()
                                                            : sorted(locked->cells) == sorted(step().target);
        return conclude(done ? ui::Attempt::Done : ui::Attempt::Missed);
    }
    if (step().goal != Goal::Commands) return;
    if (const auto* turned = std::get_if<event::Turned>(&event)) given_.insert(command_for(turned->turn));
    if (const auto* moved = std::get_if<event::Moved>(&event); moved != nullptr && moved->step.y == 0)
        given_.insert(command_for(moved->step));
    const std::vector<input::Action>& wanted = step().keys.front().actions;
    const auto was_given = [&](input::Action action) { return given_.contains(view().facing().command_for(action)); };
    if (std::all_of(wanted.begin(), wanted.end(), was_given)) conclude(ui::Attempt::Done);
}

void LessonScreen::move_on() {
    if (attempt_ == ui::Attempt::Done) {
        learnt_ = step_ + 1 == lesson_steps().size();
        if (learnt_) return;
        ++step_;
        if (step().needs_a_pointer && gui().using_pad()) ++step_;
    }
    session_ = services_.profile.sessions.start(play::Plan::lesson(step().position));
    players_[0].replace(session_);
    attempt_ = ui::Attempt::Trying;
    given_.clear();
    first_yaw_ = view().camera().yaw();
}

void LessonScreen::after_tick(const Events& events) {
    for (const Event& event : events) judge(event);
    if (attempt_ != ui::Attempt::Trying) {
        if (--ticks_left_ == 0) move_on();
    } else if (step().goal == Goal::Orbit && std::abs(view().camera().yaw() - first_yaw_) >= orbit_wanted) {
        conclude(ui::Attempt::Done);
    }
}

std::vector<ui::Option<ui::PauseChoice>> LessonScreen::pause_options() const {
    return {{ui::PauseChoice::Skip, "Skip the lesson"_t}};
}

void LessonScreen::act_on(ui::PauseChoice choice) {
    if (choice == ui::PauseChoice::Skip) sequel_ = Sequel::FirstStage;
    SessionScreen::act_on(choice);
}

void LessonScreen::act() {
    SessionScreen::act();
    const std::optional<Sequel> sequel = std::exchange(sequel_, std::nullopt);
    if (sequel == Sequel::FirstStage) go(route::Stage{formats::journey().front().file});
    if (sequel == Sequel::Leave) go(route::Back{});
}

void LessonScreen::draw_end(const FrameContext& frame) {
    std::string words = gui().tr("Now the pieces fall by themselves. Keep the stack low, and cover no holes."_t);
    if (!gui().using_touch() && !gui().using_pad())
        words += ' ' + gui().tr("{} shows every key."_t, {gui().label(input::Action::Help)});
    sequel_ = ui::ask<Sequel>(gui(), frame.area.centre(), {"learnt", gui().tr("You are ready"_t), words},
                              {{Sequel::FirstStage, "The first stage"_t}, {Sequel::Leave, way_out_}});
}

std::vector<scene::DrawList> LessonScreen::draw_game(const FrameContext& frame) {
    std::vector<scene::DrawList> rooms;
    rooms.push_back(
        view().draw(session_->game(), frame,
                    {.area = ui::beside_lesson_card(gui(), frame.area),
                     .running = running(),
                     .steering = true,
                     .bare = true,
                     .suggestion = attempt_ == ui::Attempt::Trying && step().shows_target ? step().target : Cells{}}));
    if (over() && frame.cards) draw_end(frame);
    if (!steering()) return rooms;
    const ui::Phrase own = gui().using_touch() ? step().text_for_touch
                           : gui().using_pad() ? step().text_for_a_pad
                                               : ui::Phrase{};
    const ui::LessonView card{static_cast<int>(step_),
                              static_cast<int>(lesson_steps().size()),
                              step().title,
                              own.empty() ? step().text : own,
                              step().keys,
                              attempt_,
                              ui::erased_kinds(gui(), session_->game().rules())};
    if (ui::lesson_card(gui(), frame.area, card)) sequel_ = Sequel::FirstStage;
    return rooms;
}

}  // namespace roomfall::app
