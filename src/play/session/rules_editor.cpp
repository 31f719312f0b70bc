#include "play/session/rules_editor.hpp"

#include "formats/pieces.hpp"

namespace roomfall::play {

void RulesEditor::edit(formats::RulesFile rules, std::shared_ptr<Session> session) {
    session_ = std::move(session);
    rules = rules.room();
    if (rules == rules_) return;
    draft_ = rules_ = std::move(rules);
    ++revision_;
}

bool RulesEditor::needs_new_game() const {
    if (draft_.rules == rules_.rules) return false;
    Rules drafted = draft_.rules;
    if (!fixed()) drafted.live = rules_.rules.live;
    return drafted != rules_.rules;
}

const LiveRules& RulesEditor::live() const {
    return in_play() && !drafting() ? session_->game().live() : draft_.rules.live;
}

bool RulesEditor::set_live(const LiveRules& live) {
    if (drafting()) {
        draft_.rules.live = live;
        return false;
    }
    if (find_problem(rules_.rules, live)) return false;
    // A speed that the game has reached by itself is not the next game's starting speed.
    const int speed = in_play() && live.speed == session_->game().live().speed ? rules_.rules.live.speed : live.speed;
    rules_.rules.live = live;
    rules_.rules.live.speed = speed;
    draft_.rules.live = rules_.rules.live;
    if (in_play()) session_->change_rules(live);
    return true;
}

const Rules& RulesEditor::origin() const {
    const formats::RulesFile* preset = formats::find_preset(rules_.name);
    return (preset != nullptr ? *preset : rules_).rules;
}

LiveRules RulesEditor::first_live() const { return find_problem(draft_.rules, origin().live) ? live() : origin().live; }

void RulesEditor::reset(Group group) {
    Rules& rules = draft_.rules;
    const Rules& first = origin();
    const auto take = [&](auto... members) { ((rules.*members = first.*members), ...); };
    switch (group) {
        case Group::Freeze: take(&Rules::freeze_cubes, &Rules::freeze_pieces, &Rules::freeze_seconds); break;
        case Group::Room: take(&Rules::size, &Rules::top_out); break;
        case Group::Pieces:
            take(&Rules::pieces, &Rules::randomizer, &Rules::preview, &Rules::hold, &Rules::kicks, &Rules::half_turns);
            break;
        case Group::Pace:
            take(&Rules::lock_delay, &Rules::fade_ticks, &Rules::fall_ticks, &Rules::speed_up, &Rules::speed_steps,
                 &Rules::points, &Rules::lock_limit, &Rules::fall_layers);
            break;
        case Group::Goal:
            take(&Rules::goal, &Rules::time_limit, &Rules::piece_limit, &Rules::holed_layers, &Rules::gravity,
                 &Rules::finish_cubes, &Rules::rise_seconds);
            break;
    }
    suit_depth(rules);
    ++revision_;
}

void suit_depth(Rules& rules) {
    const bool flat = rules.size.one_deep();
    if (flat) rules.live.kill.z = false;
    if (rules.pieces.rooms == (flat ? SetRooms::Deep : SetRooms::OneDeep) && formats::is_built_in(rules.pieces)) {
        rules.pieces = *formats::find_piece_set(flat ? "tetrominoes" : "tetracubes");
    }
}

}  // namespace roomfall::play
