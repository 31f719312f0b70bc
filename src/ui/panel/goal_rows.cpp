#include "ui/panel/goal_rows.hpp"

#include <algorithm>

#include "ui/kit/form.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::ui {
namespace {

// A slider over the round numbers in `range`. A value from a file that is none of them stays until it is moved.
bool round_number_row(Gui& gui, Row row, int& value, Range range, const std::string& shown) {
    std::vector<int> steps;
    for (int step = range.low; step <= range.high; step += step < 10       ? 1
                                                           : step < 60     ? 5
                                                           : step < 300    ? 30
                                                           : step < 1000   ? 100
                                                           : step < 10'000 ? 1000
                                                                           : 10'000)
        steps.push_back(step);
    int place = static_cast<int>(std::lower_bound(steps.begin(), steps.end() - 1, value) - steps.begin());
    if (!slider_row(gui, row, place, {0, static_cast<int>(steps.size()) - 1}, shown)) return false;
    value = steps[place];
    return true;
}

int most_of(GoalKind kind, RoomSize size) {
    if (kind == GoalKind::Fill) return size.height;
    return kind == GoalKind::Points ? 100'000 : kind == GoalKind::Units ? 1000 : 30;
}

}  // namespace

bool goal_rows(Gui& gui, Goal& goal, RoomSize size) {
    const Goal before = goal;
    std::vector<std::string> kinds(formats::names_of<GoalKind>.size());
    for (std::size_t kind = 0; kind < kinds.size(); ++kind)
        kinds[kind] = gui.tr(phrase_for(static_cast<GoalKind>(kind)));
    if (int kind = static_cast<int>(goal.kind);
        list_row(gui, {"Goal"_t, "What wins the game. Games with a goal are ranked by time."_t}, kind, kinds)) {
        goal.kind = static_cast<GoalKind>(kind);
        const bool several =
            goal.kind == GoalKind::Chain || goal.kind == GoalKind::AtOnce || goal.kind == GoalKind::Combo;
        goal.count = goal.kind == GoalKind::Points ? 1000 : several ? 2 : 1;
    }
    if (goal.counted()) {
        round_number_row(
            gui, {"How many"_t, "The units, points, crosses, waves, pieces or layers that the goal asks for."_t},
            goal.count, {1, most_of(goal.kind, size)}, number(gui, goal.count));
    }
    return goal != before;
}

void freeze_rows(Gui& gui, Rules& rules) {
    round_number_row(
        gui, {"Freeze"_t, "Erasing this many cubes charges a Freeze, in which nothing falls and nothing is erased."_t},
        rules.freeze_cubes, {0, 1000},
        rules.has_freeze() ? gui.tr("{} cubes"_t, {number(gui, rules.freeze_cubes)}) : gui.tr("Off"_t));
    if (!rules.has_freeze()) return;
    slider_row(gui, {"Its pieces"_t, "A Freeze ends after this many pieces."_t}, rules.freeze_pieces,
               limits::freeze_pieces);
    round_number_row(gui, {"Its time"_t, "Or after this long."_t}, rules.freeze_seconds, limits::freeze_seconds,
                     duration(Tick{rules.freeze_seconds} * ticks_per_second));
}

void goal_and_limit_rows(Gui& gui, Rules& rules) {
    goal_rows(gui, rules.goal, rules.size);
    const std::string none = gui.tr("None"_t);
    round_number_row(gui, {"Time limit"_t, "With a goal, the game is lost then. With none, the score stands."_t},
                     rules.time_limit, {0, 3000}, rules.time_limit > 0 ? duration(rules.last_tick()) : none);
    round_number_row(gui, {"Piece limit"_t, "How many pieces are dealt."_t}, rules.piece_limit, {0, 1000},
                     rules.piece_limit > 0 ? number(gui, rules.piece_limit) : none);
    round_number_row(gui, {"Finish"_t, "Erasing this many cubes wins the game, which is still ranked by score."_t},
                     rules.finish_cubes, {0, 10'000},
                     rules.finish_cubes > 0 ? gui.tr("{} cubes"_t, {number(gui, rules.finish_cubes)}) : none);
    round_number_row(gui, {"Rising floor"_t, "A holed layer is announced this often."_t}, rules.rise_seconds, {0, 120},
                     rules.rise_seconds > 0 ? gui.tr("{} s"_t, {number(gui, rules.rise_seconds)}) : none);
    slider_row(gui, {"Holed layers"_t, "Grey layers on the floor at the start, with a hole in each unit."_t},
               rules.holed_layers, {0, std::max(limits::holed_layers(rules.size).high, rules.holed_layers)});
    switch_row(gui, {"Gravity"_t, "Without it, a piece neither falls nor locks until it is dropped."_t}, rules.gravity);
    note(gui, {pointless_goal(rules)}, colours::gold);
}

}  // namespace roomfall::ui
