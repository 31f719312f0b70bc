#include "play/match.hpp"

#include <algorithm>

#include "formats/limits.hpp"

namespace roomfall::play {

using formats::Ending;

Match::Match(std::string rules_name, Setup setup, formats::RulesLook look)
    : record_{{.rules_name = std::move(rules_name)}, std::move(setup), formats::without_paths(look)},
      look_(std::move(look)),
      game_(record_.setup) {}

Match::Match(Record record, const Playhead& playhead)
    : record_(std::move(record)), look_(record_.look), game_(playhead.game()) {
    record_.summary.player.clear();
    record_.steps.resize(playhead.steps_done());
    const auto is_change = [](const formats::Step& step) { return std::holds_alternative<LiveRules>(step.action); };
    rule_changes_ = static_cast<int>(std::count_if(record_.steps.begin(), record_.steps.end(), is_change));
}

Match::Match(const formats::RulesFile& rules, std::uint64_t seed)
    : Match(rules.name, {rules.rules, seed}, rules.look) {}

Match::Match(const formats::Script& script) : Match(script.preset, script.setup, script.look) {
    mark_unranked();
    formats::play_steps(script.steps, *this);
}

Match::Match(const Replay& replay) : Match(replay.record(), replay.playhead()) { mark_unranked(); }

formats::Result<Match> Match::resume(const Record& saved) {
    constexpr std::string_view place = "the saved game";
    if (saved.summary.result.ending != Ending::Unfinished) return formats::fail(place, "it has already ended");
    Playhead playhead(saved);
    playhead.play_to_end();
    if (const auto mismatch = playhead.mismatch()) return formats::fail(place, *mismatch);
    return Match(saved, playhead);
}

Events Match::apply(Command command) {
    if (ended()) return {};
    Events events = game_.apply(command);
    // What changed nothing is left out, so that a key held against a wall does not fill the record.
    const bool changed = !events.empty() && !std::holds_alternative<event::Refused>(events.front());
    if (changed) record_.steps.push_back({game_.ticks(), command});
    return events;
}

Events Match::tick() { return ended() ? Events{} : game_.tick(); }

void Match::change_rules(const LiveRules& live) {
    if (ended() || live == game_.live()) return;
    game_.change_rules(live);
    record_.steps.push_back({game_.ticks(), live});
    ++rule_changes_;
}

void Match::give_up() {
    if (!ended()) gave_up_ = true;
}

Ending Match::ending() const {
    if (game_.ended()) return game_.win() != nullptr ? Ending::Won : Ending::Lost;
    if (gave_up_) return Ending::GaveUp;
    // Going on would make a record that could not be opened.
    const bool full = game_.ticks() >= formats::max_ticks || record_.steps.size() >= formats::max_record_steps ||
                      rule_changes_ >= formats::max_rule_changes;
    return full ? Ending::TooLong : Ending::Unfinished;
}

bool Match::would_mix(const LiveRules& live) const {
    if (ended() || !ranked() || !game_.ranked_rules()) return false;
    Game changed = game_;
    changed.change_rules(live);
    return !changed.ranked_rules();
}

Record Match::record(formats::Date date) const {
    Record record = record_;
    record.summary.date = date;
    record.summary.result = {ending(), game_.ticks(), game_.tally(), game_.ranked_rules()};
    return record;
}

}  // namespace roomfall::play
