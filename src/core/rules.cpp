#include "core/rules.hpp"

#include <algorithm>

#include "core/shape.hpp"

namespace roomfall {
namespace {

using Problem = std::optional<RuleProblem>;

RuleProblem problem(const char* key, const char* reason, std::vector<int> values = {}) {
    return {key, reason, std::move(values)};
}

Problem outside(const char* key, int value, Range range) {
    if (range.contains(value)) return std::nullopt;
    return problem(key, "must be from {} to {}, not {}", {range.low, range.high, value});
}

Problem size_problem(RoomSize size) {
    if (auto found = outside("width", size.width, limits::width)) return found;
    if (!size.one_deep() && !limits::depth.contains(size.depth)) {
        return problem("depth", "must be 1, or from {} to {}, not {}",
                       {limits::depth.low, limits::depth.high, size.depth});
    }
    if (auto found = outside("height", size.height, limits::height)) return found;
    return outside("headroom", size.headroom, limits::headroom);
}

Problem list_problem(const char* key, const std::vector<int>& list, Range range) {
    if (list.size() > limits::list_length) return problem(key, "may have {} entries at most", {limits::list_length});
    for (const int entry : list) {
        if (auto found = outside(key, entry, range)) return found;
    }
    return std::nullopt;
}

Problem lists_problem(const Rules& rules) {
    if (rules.fall_ticks.empty()) return problem("fall_ticks", "must not be empty");
    if (rules.points.empty()) return problem("points", "must not be empty");
    if (auto found = list_problem("fall_ticks", rules.fall_ticks, limits::fall_ticks)) return found;
    if (auto found = list_problem("fall_layers", rules.fall_layers, limits::fall_layers)) return found;
    if (auto found = list_problem("points", rules.points, limits::list_entry)) return found;
    if (auto found = list_problem("speed_steps", rules.speed_steps, limits::list_entry)) return found;
    if (!std::is_sorted(rules.speed_steps.begin(), rules.speed_steps.end())) {
        return problem("speed_steps", "must be in rising order");
    }
    return std::nullopt;
}

Problem pieces_problem(const PieceSet& set, RoomSize size) {
    const auto any_piece = [&](auto test) { return std::any_of(set.pieces.begin(), set.pieces.end(), test); };
    const bool flat = set.rooms == SetRooms::OneDeep || any_piece([](const auto& p) { return !p.turns.empty(); });
    if (flat && !size.one_deep()) return problem("pieces", "these pieces need a one-deep room (depth 1)");
    if (set.rooms == SetRooms::Deep && size.one_deep()) {
        return problem("pieces", "these pieces need a room at least 3 deep");
    }
    if (!any_piece([&](const PieceDefinition& piece) { return dealt_in_room(piece, size); })) {
        return problem("pieces", "none of these pieces fits the room");
    }
    return std::nullopt;
}

Problem freeze_problem(const Rules& rules) {
    if (auto found = outside("freeze_cubes", rules.freeze_cubes, limits::cubes_erased)) return found;
    if (auto found = outside("freeze_pieces", rules.freeze_pieces, limits::freeze_pieces)) return found;
    return outside("freeze_seconds", rules.freeze_seconds, limits::freeze_seconds);
}

Problem goal_problem(const Rules& rules) {
    const Range counts = rules.goal.kind == GoalKind::Fill ? Range{1, rules.size.height} : limits::goal_count;
    if (auto found = outside("goal_count", rules.goal.count, counts)) return found;
    if (auto found = outside("time_limit", rules.time_limit, limits::time_limit)) return found;
    if (auto found = outside("piece_limit", rules.piece_limit, limits::piece_limit)) return found;
    if (auto found = outside("finish_cubes", rules.finish_cubes, limits::cubes_erased)) return found;
    if (auto found = outside("rise_seconds", rules.rise_seconds, limits::rise_seconds)) return found;
    return outside("holed_layers", rules.holed_layers, limits::holed_layers(rules.size));
}

}  // namespace

std::string RuleProblem::text(std::string pattern) const {
    for (const int value : values) {
        const std::size_t at = pattern.find("{}");
        if (at != std::string::npos) pattern.replace(at, 2, std::to_string(value));
    }
    return pattern;
}

Problem find_problem(const Rules& rules) {
    if (auto found = size_problem(rules.size)) return found;
    if (auto found = outside("fade_ticks", rules.fade_ticks, limits::fade_ticks)) return found;
    if (auto found = outside("lock_delay", rules.lock_delay, limits::lock_delay)) return found;
    if (auto found = outside("lock_limit", rules.lock_limit, limits::lock_limit)) return found;
    if (auto found = freeze_problem(rules)) return found;
    if (auto found = outside("preview", rules.preview, limits::preview)) return found;
    if (auto found = lists_problem(rules)) return found;
    if (auto found = goal_problem(rules)) return found;
    if (auto found = find_problem(rules, rules.live)) return found;
    return pieces_problem(rules.pieces, rules.size);
}

Problem find_problem(const Rules& rules, const LiveRules& live) {
    if (live.kill.z && rules.size.one_deep()) {
        return problem("kill_z", "cannot be on in a one-deep room, where every cube is a Z-line");
    }
    return outside("speed", live.speed, {1, rules.top_speed()});
}

std::string_view pointless_goal(const Rules& rules) {
    const KillModes kill = rules.live.kill;
    const GoalKind kind = rules.goal.kind;
    if (kind == GoalKind::Dig && rules.holed_layers == 0) return "There is nothing to dig without holed layers.";
    if (kind == GoalKind::Cross && rules.size.one_deep()) return "A flat room has no Z-lines, so it has no crosses.";
    if (kind == GoalKind::Cross && (!kill.x || !kill.z || rules.live.erase_order != EraseOrder::Together)) {
        return "A cross needs X-lines and Z-lines, erased together.";
    }
    if (kind == GoalKind::Planes && !kill.plane) return "This goal needs planes to be erased.";
    if (kind == GoalKind::Chains && (!kill.x || !kill.z)) return "A chain needs both X-lines and Z-lines.";
    if (kind == GoalKind::Fill) return kill.any() ? "Full layers stay only if nothing is erased." : "";
    return rules.goal.set() && kind != GoalKind::Tuck && !kill.any() ? "This goal needs something to be erased." : "";
}

}  // namespace roomfall
