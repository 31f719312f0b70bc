#pragma once

#include "formats/record.hpp"
#include "play/round/recorded_game.hpp"
#include "play/round/round.hpp"
#include "play/round/run.hpp"

namespace roomfall::play {

using formats::Record;

// A round that follows a record, which must outlive it. A copy remembers the position. In a timed run, the round is
// that of the leg in hand, and another takes its place with each leg.
class Playhead {
public:
    explicit Playhead(const Record& record, Keep keep = Keep::Nothing);

    Round& round() { return round_; }
    const Round& round() const { return round_; }
    const Game& game() const { return round_[0].game(); }
    // Null unless it is a round of versus.
    const Game* rival() const { return round_.players() > 1 ? &round_[1].game() : nullptr; }
    std::size_t steps_done(int player = 0) const { return std::get<source::Recorded>(round_.source(player)).done; }
    // None unless it is a timed run.
    const std::optional<Run>& run() const { return run_; }
    // Its place in a timed run. Any other game is one leg.
    int leg() const { return run_ ? run_->place() : 0; }
    Tick ticks() const { return run_ ? run_->ticks() : round_.ticks(); }
    // Ticks and steps together.
    std::int64_t progress() const;
    bool finished() const;

    // Plays one step if one is due, or else one tick. Does nothing once finished.
    Events advance();
    // What happened to each of the other players in the last advance().
    const std::vector<Events>& rival_events() const { return rival_events_; }
    // Advances once, for a caller who works in slices. Returns what that cost, in ticks in which nothing happens.
    int advance_at_a_cost();
    // The same until it has finished, or has cost that much. Returns the cost.
    int advance_within(int budget);
    void play_to_end();

    // Once finished: how the game differs from the record's result, if it does.
    std::optional<std::string> mismatch() const;

private:
    bool leg_finished(const Run& run) const;
    void advance_in(Run& run);
    std::optional<std::string> mismatch_of(const Run& run) const;

    const Record* record_;
    Keep keep_;
    Round round_;
    std::vector<Events> rival_events_;
    std::optional<Run> run_;
    std::int64_t earlier_steps_ = 0;        // Of the legs before this one.
    std::optional<std::string> run_fault_;  // Nothing more is played once there is one.
};

}  // namespace roomfall::play
