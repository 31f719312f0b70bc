#include "app/screens/lesson.hpp"

#include <algorithm>

#include "formats/rules_file.hpp"

namespace roomfall::app {
namespace {

using namespace ui::literals;
using input::Action;
using Goal = LessonStep::Goal;

constexpr int floor_side = 5;

formats::Script lesson_position(const Cells& piece, KillModes kill = {.x = true, .z = true}) {
    const formats::RulesFile& starter = *formats::find_preset("starter");
    formats::Script script{.preset = starter.name, .setup = {starter.rules}, .look = starter.look};
    Rules& rules = script.setup.rules;
    rules.size = {.width = floor_side, .depth = floor_side, .height = 6};
    rules.live.kill = kill;
    rules.fall_ticks = {limits::fall_ticks.high};
    rules.speed_up = SpeedUp::Never;
    rules.hold = false;
    script.setup.queue = {{"lesson", piece}};
    script.steps = {Command::Down, Command::Down};
    return script;
}

// The floor is full wherever `wanted` holds, but for the target.
template <typename Wanted>
LessonStep erasing(ui::Phrase title, ui::Phrase text, formats::Script script, const Cells& target,
                   const Wanted& wanted) {
    for (int i = 0; i < floor_side * floor_side; ++i) {
        const Cell cell{i % floor_side, 0, i / floor_side};
        if (wanted(cell) && std::find(target.begin(), target.end(), cell) == target.end())
            script.setup.cubes.push_back(cell);
    }
    std::vector<ui::KeyHint> keys{
        {{Action::MoveLeft, Action::MoveAway, Action::MoveToward, Action::MoveRight}, "Move"_t},
        {{Action::SpinLeft, Action::SpinRight}, "Spin"_t},
        {{Action::HardDrop}, "Drop"_t}};
    return {title, text, std::move(keys), Goal::Erase, std::move(script), target};
}

std::vector<LessonStep> make_steps() {
    const Cells hook{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {0, 0, 1}};
    const Cells pair{{0, 0, 0}, {1, 0, 0}};
    const Cells corner{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}};
    return {
        {"Move"_t,
         "Move the piece each of the four ways. The white outline on the floor is where it would land."_t,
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
        erasing(
            "An X-line"_t,
            "A full row from wall to wall is erased. Bring the outline to the green cells: the row lights up. Then drop."_t,
            lesson_position(pair), {{3, 0, 3}, {4, 0, 3}}, [](Cell cell) { return cell.z == 3; }),
        erasing("A Z-line"_t, "Rows count in the other direction too. Spin the piece so that it fits."_t,
                lesson_position(pair), {{3, 0, 3}, {3, 0, 4}}, [](Cell cell) { return cell.x == 3; }),
        erasing("A cross"_t, "Finish two lines with one piece, and score far more."_t, lesson_position(corner),
                {{3, 0, 3}, {2, 0, 3}, {3, 0, 2}}, [](Cell cell) { return cell.x == 3 || cell.z == 3; }),
        erasing("A plane"_t, "In the pit games only a whole layer is erased. Fill this one."_t,
                lesson_position(corner, {.x = false, .plane = true}), {{0, 0, 4}, {1, 0, 4}, {0, 0, 3}},
                [](Cell) { return true; }),
    };
}

}  // namespace

const std::vector<LessonStep>& lesson_steps() {
    static const std::vector<LessonStep> steps = make_steps();
    return steps;
}

}  // namespace roomfall::app
