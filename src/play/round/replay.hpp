#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "play/round/playhead.hpp"

namespace roomfall::play {

// A record being watched. Pausing and speed are the caller's: they are how often it calls tick().
class Replay {
public:
    explicit Replay(Record record);

    const Record& record() const { return *record_; }
    const Playhead& playhead() const { return now_; }
    const Game& game() const { return now_.game(); }
    Tick position() const { return now_.ticks(); }
    Tick length() const { return record_->ticks(); }
    bool finished() const { return now_.finished(); }

    // A stranger's record may hold millions of commands, so no call does more than a frame's worth of them.

    // Plays the commands that are due, and then one tick.
    Events tick();
    // Plays up to the next thing that happens: one command, a fall, a lock or the end of a fade.
    Events step();

    // All that has happened to one of the other players in those two, since the last call.
    Events take_rival_events(int player = 1) { return std::exchange(rival_events_[player - 1], {}); }

    // To just before that tick's commands. length() and beyond are the very end.
    void seek(Tick tick);
    // To where a piece appears after `placed` others have locked, or to the end if none does.
    void seek_piece(std::int64_t placed);
    // Whether one of those two has not arrived yet. Until it has, call seek_on() in place of tick() or step().
    bool seeking() const { return arrived_ != nullptr; }
    void seek_on();

private:
    Events advance();
    void keep_checkpoint();
    // To the first position at which it holds; it must hold from there on.
    void seek_first(std::function<bool(const Playhead&)> arrived);

    std::shared_ptr<const Record> record_;  // So that the playheads may point at it.
    Playhead now_;
    std::vector<Events> rival_events_;
    std::function<bool(const Playhead&)> arrived_;
    std::int64_t checkpoint_gap_;
    std::vector<Playhead> checkpoints_;  // In order, as far as the game has been played.
};

}  // namespace roomfall::play
