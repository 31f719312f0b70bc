#pragma once

#include <memory>
#include <vector>

#include "play/playhead.hpp"

namespace roomfall::play {

// A record being watched. Pausing and speed are the caller's: they are how often it calls tick().
class Replay {
public:
    explicit Replay(Record record);

    const Record& record() const { return *record_; }
    const Playhead& playhead() const { return now_; }
    const Game& game() const { return now_.game(); }
    Tick position() const { return game().ticks(); }
    Tick length() const { return record_->summary.result.ticks; }
    bool finished() const { return now_.finished(); }

    // Plays the commands that are due, and then one tick.
    Events tick();
    // Plays up to the next thing that happens: one command, a fall, a lock or the end of a fade.
    Events step();

    // To just before that tick's commands. length() and beyond are the very end.
    void seek(Tick tick);
    // To where a piece appears after `placed` others have locked, or to the end if none does.
    void seek_piece(std::int64_t placed);

private:
    Events advance();
    // To the first position at which reached(game) holds; it must hold from there on.
    template <typename Reached>
    void seek_first(Reached reached);

    std::shared_ptr<const Record> record_;  // So that the playheads may point at it.
    Playhead now_;
    std::int64_t checkpoint_gap_;
    std::vector<Playhead> checkpoints_;  // In order, as far as the game has been played.
};

}  // namespace roomfall::play
