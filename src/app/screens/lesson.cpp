#include "app/screens/lesson.hpp"

#include <algorithm>

#include "formats/rules_file.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using input::Action;
using Goal = LessonStep::Goal;

constexpr int floor_side = 5;

formats::Script lesson_position(const Cells& piece, const Cells& cubes = {}) {
    const formats::RulesFile& starter = *formats::find_preset("starter");
    formats::Script script{.preset = starter.name, .setup = {starter.rules}, .look = starter.look};
    Rules& rules = script.setup.rules;
    script.look.worlds = {"dawn"};
    rules.size = {.width = floor_side, .depth = floor_side, .height = 6};
    rules.live.kill = {};
    rules.fall_ticks = {limits::fall_ticks.high};
    rules.speed_up = SpeedUp::Never;
    rules.hold = false;
    script.setup.queue = {{"lesson", piece}};
    script.setup.cubes = cubes;
    script.steps = {Command::Down, Command::Down};
    return script;
}

// The X-line at that place, but for its `gaps`.
Cells row(int y, int z, std::initializer_list<int> gaps = {}) {
    Cells cubes;
    for (int x = 0; x < floor_side; ++x) {
        if (std::find(gaps.begin(), gaps.end(), x) == gaps.end()) cubes.push_back({x, y, z});
    }
    return cubes;
}

Cells both(Cells first, const Cells& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::vector<LessonStep> make_steps() {
    const Cells hook{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}};
    const Cells pair{{0, 0, 0}, {1, 0, 0}};
    const Cells one{{0, 0, 0}};
    const std::vector<ui::KeyHint> placing{
        {{Action::MoveLeft, Action::MoveAway, Action::MoveToward, Action::MoveRight}, "Move"_t},
        {{Action::HardDrop}, "Drop"_t}};
    return {
        {"Move"_t,
         "Move the piece each of the four ways. The grey copy on the floor is where it would land."_t,
         {{{Action::MoveLeft, Action::MoveAway, Action::MoveToward, Action::MoveRight}, "Move"_t}},
         Goal::Commands,
         lesson_position(hook)},
        {"Look round"_t,
         "Drag the room, or use these keys. Left stays left on the screen from every side."_t,
         {{{Action::ViewLeft, Action::ViewRight}, "Orbit"_t}, {{Action::ViewReset}, "Reset view"_t}},
         Goal::Orbit,
         lesson_position(hook),
         {},
         "Drag the room. Left stays left on the screen from every side."_t,
         "Tilt the right stick. Left stays left on the screen from every side."_t},
        {"Tip"_t,
         "Tip the piece away from you, and back."_t,
         {{{Action::TipAway, Action::TipToward}, "Tip"_t}},
         Goal::Commands,
         lesson_position(hook)},
        {"Spin"_t,
         "Spin it like a plate, each way."_t,
         {{{Action::SpinLeft, Action::SpinRight}, "Spin"_t}},
         Goal::Commands,
         lesson_position(hook)},
        {"Roll"_t,
         "Roll it like a wheel, each way. The small guide always shows these keys."_t,
         {{{Action::RollLeft, Action::RollRight}, "Roll"_t}},
         Goal::Commands,
         lesson_position(hook),
         {},
         "Roll it like a wheel, each way."_t,
         "Roll it like a wheel, each way. The small guide always shows these buttons."_t},
        {"Gold diamonds"_t,
         "A row that is full from wall to wall is erased. A gold diamond marks what it lacks. Bring the piece there, and drop."_t,
         placing,
         Goal::Target,
         lesson_position(one, row(0, 3, {4})),
         {{4, 0, 3}}},
        {"Point"_t,
         "The mouse can steer too. Point at the green cells, right-click until the piece fits, and click to drop it."_t,
         {},
         Goal::Target,
         lesson_position(pair, both(row(0, 3, {4}), row(0, 4, {4}))),
         {{4, 0, 3}, {4, 0, 4}},
         "Tap a cell, and the piece goes there. Send it to the green cells, spin it until it fits, and drop it."_t,
         {},
         true,
         true},
        {"Red crosses"_t,
         "A red cross warns that this drop would cover an empty cell. Move until there is none, and drop."_t, placing,
         Goal::CoverNothing, lesson_position(hook, both(row(0, 1, {0, 2, 4}), row(0, 2, {0, 2, 4})))},
        {"Dark plates"_t,
         "A dark plate has a covered hole under it. Finish the row above it, and it is open again."_t,
         placing,
         Goal::Target,
         lesson_position(one, both(row(0, 3, {1}), row(1, 3, {4}))),
         {{4, 1, 3}}},
    };
}

}  // namespace

const std::vector<LessonStep>& lesson_steps() {
    static const std::vector<LessonStep> steps = make_steps();
    return steps;
}

}  // namespace roomfall::app
