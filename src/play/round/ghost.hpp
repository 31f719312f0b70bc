#pragma once

#include "core/event.hpp"
#include "core/game.hpp"
#include "play/round/replay.hpp"

namespace roomfall::play {

// By how much a player is ahead of a ghost; negative when behind.
struct Lead {
    bool in_ticks = false;  // Otherwise in points.
    std::int64_t amount = 0;
    bool past_its_end = false;  // The ghost never came this far.

    friend bool operator==(const Lead&, const Lead&) = default;
};

// A recorded game that runs beside a live one, from the start.
class Ghost {
public:
    explicit Ghost(Record record) : replay_(std::move(record)), scout_(replay_.record()) {}

    // Call it after each tick of `own`. Returns what happened in the ghost's game.
    Events follow(const Game& own);

    const Record& record() const { return replay_.record(); }
    const Game& game() const { return replay_.game(); }
    // Toward a goal it is the time between the two at the last step of progress, or how long the next is overdue.
    Lead lead(const Game& own) const;

private:
    struct Split {
        std::int64_t done = 0;
        Tick tick = 0;
    };

    // None if the scout has not seen that.
    std::optional<Tick> tick_of(std::int64_t done) const;

    Replay replay_;
    Playhead scout_;                 // Runs on as far as the player has come.
    std::vector<Split> splits_{{}};  // The ghost's, each further than the last.
    Split own_;
};

// Puzzles and versus are not raced, and neither is a game whose player changed the position or the rules.
bool can_race(const Record& record);

}  // namespace roomfall::play
