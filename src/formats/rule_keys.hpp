#pragma once

#include <initializer_list>

#include "core/rules.hpp"
#include "formats/field.hpp"

// The keys of the rules, wherever they stand: in a rules file, a script or a record.
namespace roomfall::formats {

// Calls visit(key, member) for each rule that can change during a game.
template <typename MaybeConstLiveRules, typename Visit>
void for_each_live_rule(MaybeConstLiveRules& live, Visit&& visit) {
    visit("kill_x", live.kill.x);
    visit("kill_z", live.kill.z);
    visit("kill_plane", live.kill.plane);
    visit("erase_order", live.erase_order);
    visit("scoring", live.scoring);
    visit("speed", live.speed);
}

// The same for the rules that version 1 of records does not have.
template <typename MaybeConstRules, typename Visit>
void for_each_later_rule(MaybeConstRules& rules, Visit&& visit) {
    visit("finish_cubes", rules.finish_cubes);
    visit("freeze_cubes", rules.freeze_cubes);
    visit("freeze_pieces", rules.freeze_pieces);
    visit("freeze_seconds", rules.freeze_seconds);
    visit("half_turns", rules.half_turns);
    visit("lock_limit", rules.lock_limit);
    visit("rise_seconds", rules.rise_seconds);
    visit("fall_layers", rules.fall_layers);
}

// The same for every rule. A key added here is read, written, recorded and counted in a score table's identity.
template <typename MaybeConstRules, typename Visit>
void for_each_rule(MaybeConstRules& rules, Visit&& visit) {
    visit("width", rules.size.width);
    visit("depth", rules.size.depth);
    visit("height", rules.size.height);
    visit("headroom", rules.size.headroom);
    for_each_live_rule(rules.live, visit);
    visit("points", rules.points);
    visit("fall_ticks", rules.fall_ticks);
    visit("speed_up", rules.speed_up);
    visit("speed_steps", rules.speed_steps);
    visit("fade_ticks", rules.fade_ticks);
    visit("top_out", rules.top_out);
    visit("pieces", rules.pieces);
    visit("randomizer", rules.randomizer);
    visit("kicks", rules.kicks);
    visit("lock_delay", rules.lock_delay);
    visit("hold", rules.hold);
    visit("preview", rules.preview);
    visit("gravity", rules.gravity);
    visit("holed_layers", rules.holed_layers);
    visit("goal", rules.goal.kind);
    visit("goal_count", rules.goal.count);
    visit("time_limit", rules.time_limit);
    visit("piece_limit", rules.piece_limit);
    for_each_later_rule(rules, visit);
}

// Changes the rules that `table` gives, and refuses a result that cannot be played. The caller reads `other_keys`.
void read_rule_keys(const Field& table, std::initializer_list<std::string_view> other_keys, Rules& rules);
// Every live rule must be given.
LiveRules read_live_rules(const Field& table, const Rules& rules);

enum class BuiltInPieces : std::uint8_t { ByName, InFull };

// Every key. Pieces that are not built in are always given in full.
Value::Table rules_table(const Rules& rules, BuiltInPieces pieces);
Value live_rules_value(const LiveRules& live);

}  // namespace roomfall::formats
