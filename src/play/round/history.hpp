#pragma once

#include <deque>
#include <vector>

#include "core/game.hpp"
#include "formats/steps.hpp"

namespace roomfall::play {

using Steps = std::vector<formats::Step>;

// The positions that undo and redo go between, with the recording as it stood at each.
class History {
public:
    History(const Game& game, const Steps& steps) : marks_{{game, steps.size()}}, steps_(steps) {}

    // Makes this the latest position, in place of those that had been undone. Past a limit on memory, the earliest
    // after the first are forgotten.
    void mark(const Game& game, const Steps& steps);

    bool can_undo(const Game& game) const { return at_ > 0 || strayed(game); }
    bool can_redo(const Game& game) const { return at_ + 1 < marks_.size() && !strayed(game); }
    // Each must be possible.
    void undo(Game& game, Steps& steps);
    void undo_all(Game& game, Steps& steps);
    void redo(Game& game, Steps& steps);

private:
    struct Mark {
        Game game;
        std::size_t steps = 0;
    };

    // Whether the game has done more since its mark than steer: it has locked a piece, and is in the fade.
    bool strayed(const Game& game) const { return game.tally().placed != marks_[at_].game.tally().placed; }
    void restore(Game& game, Steps& steps) const;

    std::deque<Mark> marks_;
    Steps steps_;  // Up to the last mark.
    std::size_t at_ = 0;
};

}  // namespace roomfall::play
