#include "play/rules/modes.hpp"

#include <algorithm>

// These figures name score tables and define the daily games, so they must never change.
namespace roomfall::play {
namespace {

constexpr int blitz_seconds = 180;

bool erases_lines(const Rules& rules) { return rules.live.kill.x || rules.live.kill.z; }

// About a hundred pieces in a flat room, and forty in a deep one, where each takes longer.
int sprint_units(const Rules& rules) {
    const auto in_fives = [](int units) { return std::max(5, (units + 2) / 5 * 5); };
    const RoomSize size = rules.size;
    if (size.one_deep()) return in_fives(400 / size.width);
    if (erases_lines(rules)) return std::min(20, in_fives(150 / (rules.live.kill.x ? size.width : size.depth)));
    return std::clamp(125 / size.columns(), 1, 10);
}

// Each layer of a deep room with lines has many holes, and so there are few.
int dig_layers(const Rules& rules) {
    const RoomSize size = rules.size;
    const int layers = size.one_deep() ? 10 : erases_lines(rules) ? 2 : 4;
    return std::min({layers, size.height / 2, limits::holed_layers(size).high});
}

}  // namespace

Rules without_goal(Rules rules) {
    rules.goal = {};
    rules.time_limit = rules.piece_limit = rules.holed_layers = rules.finish_cubes = 0;
    rules.gravity = true;
    return rules;
}

std::optional<Rules> with_mode(const Rules& room, Mode mode) {
    Rules rules = without_goal(room);
    if (!rules.live.kill.any()) return std::nullopt;
    // Versus takes no notice of a finish, and with it the rules are still known as their preset's.
    if (mode == Mode::Classic || mode == Mode::Versus) rules.finish_cubes = room.finish_cubes;
    if (mode == Mode::Sprint) rules.goal = {GoalKind::Units, sprint_units(rules)};
    if (mode == Mode::Blitz) rules.time_limit = blitz_seconds;
    if (mode == Mode::Dig) {
        rules.goal = {GoalKind::Dig};
        rules.holed_layers = dig_layers(rules);
        if (rules.holed_layers == 0) return std::nullopt;
    }
    return rules;
}

Mode mode_of(const Rules& rules, const formats::Occasion& occasion) {
    if (std::holds_alternative<formats::occasion::Daily>(occasion)) return Mode::Daily;
    if (std::holds_alternative<formats::occasion::Puzzle>(occasion)) return Mode::Puzzle;
    if (std::holds_alternative<formats::occasion::Generated>(occasion)) return Mode::Puzzle;
    if (std::holds_alternative<formats::occasion::Run>(occasion)) return Mode::Run;
    if (std::holds_alternative<formats::occasion::Versus>(occasion)) return Mode::Versus;
    if (std::holds_alternative<formats::occasion::Stage>(occasion)) return Mode::Stage;
    if (rules.goal.set()) return rules.goal.kind == GoalKind::Dig ? Mode::Dig : Mode::Sprint;
    return rules.time_limit > 0 ? Mode::Blitz : Mode::Classic;
}

bool ranked_by_time(const Rules& rules, const formats::Occasion& occasion) {
    const Mode mode = mode_of(rules, occasion);
    return mode != Mode::Run && (rules.goal.set() || mode == Mode::Versus);
}

}  // namespace roomfall::play
