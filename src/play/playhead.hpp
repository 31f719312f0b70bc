#pragma once

#include <cstddef>

#include "formats/record.hpp"

namespace roomfall::play {

using formats::Record;

// A game that follows a record, which must outlive it. A copy remembers the position.
class Playhead {
public:
    explicit Playhead(const Record& record) : record_(&record), game_(record.setup) {}

    const Game& game() const { return game_; }
    std::size_t steps_done() const { return steps_done_; }
    // Ticks and steps together. It rises by one with each advance().
    std::int64_t progress() const { return game_.ticks() + static_cast<std::int64_t>(steps_done_); }

    bool finished() const;
    // Whether a step comes before the next tick.
    bool step_due() const;
    // Plays one step if one is due, or else one tick. Does nothing once finished.
    Events advance();
    void play_to_end();

    // Once finished: how the game differs from the record's result, if it does.
    std::optional<std::string> mismatch() const;

private:
    const Record* record_;
    Game game_;
    std::size_t steps_done_ = 0;
};

}  // namespace roomfall::play
