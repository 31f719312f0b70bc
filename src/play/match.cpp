#include "play/match.hpp"

#include <algorithm>

#include "core/referee.hpp"
#include "formats/limits.hpp"
#include "play/daily.hpp"
#include "play/modes.hpp"
#include "play/table_name.hpp"

namespace roomfall::play {

using formats::Ending;
namespace occasion = formats::occasion;

Match::Match(std::string rules_name, Setup setup, formats::RulesLook look)
    : record_{{.rules_name = std::move(rules_name)}, std::move(setup), formats::without_paths(look)},
      look_(std::move(look)),
      game_(record_.setup) {}

Match::Match(Record record, const Playhead& playhead)
    : record_(std::move(record)), look_(record_.look), game_(playhead.game()) {
    record_.summary.player.clear();
    record_.steps.resize(playhead.steps_done());
    count_changes();
}

Match::Match(const formats::RulesFile& rules, std::uint64_t seed, formats::Occasion occasion)
    : Match(rules.name,
            {.rules = rules.rules, .seed = seed, .versus = std::holds_alternative<occasion::Versus>(occasion)},
            rules.look) {
    record_.summary.occasion = std::move(occasion);
}

Match::Match(const formats::Script& script) : Match(script.preset, script.setup, script.look) {
    mark_unranked();
    formats::play_steps(script.steps, *this);
}

Match::Match(const Replay& replay) : Match(replay.record(), replay.playhead()) {
    assert(!record_.setup.versus);
    record_.summary.occasion = {};
    mark_unranked();
}

formats::Result<Match> Match::resume(const Record& saved) {
    constexpr std::string_view place = "the saved game";
    if (saved.summary.result.ending != Ending::Unfinished) return formats::fail(place, "it has already ended");
    if (saved.setup.versus) return formats::fail(place, "versus cannot be continued");
    Playhead playhead(saved);
    playhead.play_to_end();
    if (const auto mismatch = playhead.mismatch()) return formats::fail(place, *mismatch);
    return Match(saved, playhead);
}

Match Match::puzzle(const formats::Script& script) {
    Match match(script.look.title, script.setup, script.look);
    match.record_.summary.occasion = occasion::Puzzle{puzzle_id(script.setup)};
    if (!formats::run_script(script).ended()) formats::play_steps(script.steps, match);
    match.keep_history();
    return match;
}

Match Match::practice(formats::RulesFile rules, std::uint64_t seed) {
    rules.rules = without_goal(rules.rules);
    rules.rules.gravity = false;
    Match match(rules, seed);
    match.mark_unranked();
    match.keep_history();
    return match;
}

Match Match::race(const Record& ghost) {
    assert(can_race(ghost));
    Setup setup = ghost.setup;
    setup.rules.live = ghost.summary.result.ranked_rules.value_or(setup.rules.live);
    Match match(ghost.summary.rules_name, std::move(setup), ghost.look);
    const auto* daily = ghost.summary.as<occasion::Daily>();
    if (daily != nullptr && is_daily(ghost.setup, daily->day)) match.record_.summary.occasion = *daily;
    if (ghost.setup.prepared()) match.mark_unranked();
    return match;
}

bool can_race(const Record& record) {
    const auto is_edit = [](const formats::Step& step) { return std::holds_alternative<Edit>(step.action); };
    return !record.setup.versus && record.summary.as<occasion::Puzzle>() == nullptr &&
           record.summary.result.ranked_rules && std::none_of(record.steps.begin(), record.steps.end(), is_edit);
}

Events Match::apply(Command command) {
    if (ended()) return {};
    Events events = game_.apply(command);
    // What changed nothing is left out, so that a key held against a wall does not fill the record.
    const bool changed = !events.empty() && !std::holds_alternative<event::Refused>(events.front());
    if (changed) record_.steps.push_back({game_.ticks(), command});
    return marking(std::move(events));
}

Events Match::tick() { return ended() ? Events{} : marking(game_.tick()); }

void Match::change_rules(const LiveRules& live) {
    if (ended() || rules_fixed() || live == game_.live()) return;
    game_.change_rules(live);
    record_.steps.push_back({game_.ticks(), live});
    ++changes_;
    mark();
}

bool Match::edit(const Edit& change) {
    if (ended() || !game_.edit(change)) return false;
    record_.steps.push_back({game_.ticks(), change});
    ++changes_;
    mark_unranked();
    mark();
    return true;
}

std::array<Events, 2> referee(Match& a, Match& b) {
    const auto stopped = [](const Match& match) { return match.ended() && !match.game_.ended(); };
    if (!stopped(a) && !stopped(b)) return referee(a.game_, b.game_);
    a.give_up();
    b.give_up();
    return {};
}

void Match::mark() {
    if (history_ && game_.fade() == nullptr) history_->mark(game_, record_.steps);
}

Events Match::marking(Events events) {
    const auto appeared = [](const Event& event) { return std::holds_alternative<event::Appeared>(event); };
    if (history_ && (game_.ended() || std::any_of(events.begin(), events.end(), appeared))) mark();
    return events;
}

bool Match::undo() {
    if (!history_ || !can_undo()) return false;
    history_->undo(game_, record_.steps);
    count_changes();
    return true;
}

bool Match::redo() {
    if (!history_ || !can_redo()) return false;
    history_->redo(game_, record_.steps);
    count_changes();
    return true;
}

void Match::count_changes() {
    const auto is_change = [](const formats::Step& step) { return !std::holds_alternative<Command>(step.action); };
    changes_ = static_cast<int>(std::count_if(record_.steps.begin(), record_.steps.end(), is_change));
}

void Match::give_up() {
    if (!ended()) gave_up_ = true;
}

Ending Match::ending() const {
    if (game_.ended()) return game_.win() != nullptr ? Ending::Won : Ending::Lost;
    if (gave_up_) return Ending::GaveUp;
    // Going on would make a record that could not be opened.
    const bool full = game_.ticks() >= formats::max_ticks || record_.steps.size() >= formats::max_record_steps ||
                      changes_ >= std::min(formats::max_rule_changes, formats::max_edits);
    return full ? Ending::TooLong : Ending::Unfinished;
}

bool Match::would_mix(const LiveRules& live) const {
    if (ended() || rules_fixed() || !ranked() || !game_.ranked_rules()) return false;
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

Record Match::record(formats::Date date, const Match& rival) const {
    Record both = record(date);
    both.rival_steps = rival.record_.steps;
    return both;
}

}  // namespace roomfall::play
