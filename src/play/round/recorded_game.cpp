#include "play/round/recorded_game.hpp"

#include <algorithm>

#include "formats/limits.hpp"
#include "play/round/history.hpp"

namespace roomfall::play {

using formats::Ending;

Events RecordedGame::apply(Command command) {
    if (ended()) return {};
    Events events = game_.apply(command);
    // What changed nothing is left out, so that a key held against a wall does not fill the record.
    const bool changed = !events.empty() && !std::holds_alternative<event::Refused>(events.front());
    if (changed && recording_) steps_.push_back({game_.ticks(), command});
    return marking(std::move(events));
}

Events RecordedGame::tick() { return ended() ? Events{} : marking(game_.tick()); }

void RecordedGame::change_rules(const LiveRules& live) {
    if (ended() || live == game_.live()) return;
    game_.change_rules(live);
    note_change({game_.ticks(), live});
}

bool RecordedGame::edit(const Edit& change) {
    if (ended() || !game_.edit(change)) return false;
    note_change({game_.ticks(), change});
    return true;
}

Events RecordedGame::obey(Call call) {
    if (ended()) return {};
    if (recording_) steps_.push_back({game_.ticks(), call});
    if (call == Call::Threat) return game_.threaten(1);
    return call == Call::Win ? game_.outlast() : game_.time_out();
}

Events RecordedGame::play(const formats::Step& step) {
    Events events;
    std::visit(
        Overloaded{[&](Command command) { events = apply(command); }, [&](Call call) { events = obey(call); },
                   [&](const LiveRules& live) { change_rules(live); }, [&](const Edit& change) { edit(change); }},
        step.action);
    return events;
}

void RecordedGame::note_change(formats::Step step) {
    if (!recording_) return;
    steps_.push_back(step);
    ++changes_;
    mark();
}

void RecordedGame::mark() {
    if (history_ && game_.fade() == nullptr) history_->mark(game_, steps_);
}

Events RecordedGame::marking(Events events) {
    const auto appeared = [](const Event& event) { return std::holds_alternative<event::Appeared>(event); };
    if (history_ && (game_.ended() || std::any_of(events.begin(), events.end(), appeared))) mark();
    return events;
}

bool RecordedGame::undo() { return go(can_undo(), &History::undo); }
bool RecordedGame::redo() { return go(can_redo(), &History::redo); }
bool RecordedGame::undo_all() { return go(true, &History::undo_all); }

bool RecordedGame::go(bool possible, void (History::*way)(Game&, Steps&)) {
    if (!history_ || !possible || gave_up_) return false;
    ((*history_).*way)(game_, steps_);
    const auto is_change = [](const formats::Step& step) { return !std::holds_alternative<Command>(step.action); };
    changes_ = static_cast<int>(std::count_if(steps_.begin(), steps_.end(), is_change));
    return true;
}

Ending RecordedGame::ending() const {
    if (game_.ended()) return game_.win() != nullptr ? Ending::Won : Ending::Lost;
    if (gave_up_) return Ending::GaveUp;
    // Going on would make a record that could not be opened.
    const bool full = game_.ticks() >= formats::max_ticks || steps_.size() >= formats::max_record_steps ||
                      changes_ >= std::min(formats::max_rule_changes, formats::max_edits);
    return recording_ && full ? Ending::TooLong : Ending::Unfinished;
}

}  // namespace roomfall::play
