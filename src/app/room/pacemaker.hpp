#pragma once

#include "play/round/ghost.hpp"
#include "play/scores/score_book.hpp"

namespace roomfall::app {

// The player's best game of a table, played unseen beside the one in play, to say how far ahead that is.
class Pacemaker {
public:
    // The book must outlive it.
    Pacemaker(play::ScoreBook& scores, std::string table);

    // Once a tick. It finds the game and catches up in slices.
    void follow(const Game& own);
    // None until then, and if there is no such game.
    std::optional<play::Lead> lead(const Game& own) const;

private:
    play::ScoreBook& scores_;
    std::string table_;
    bool looked_ = false;
    std::optional<play::Ghost> best_;
};

}  // namespace roomfall::app
