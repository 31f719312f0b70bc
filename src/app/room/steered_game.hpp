#pragma once

#include "core/game.hpp"

namespace roomfall::app {

// A game as the one who steers it has it, at home or online.
class SteeredGame {
public:
    virtual ~SteeredGame() = default;

    virtual const Game& game() const = 0;
    virtual bool takes_commands() const = 0;
    virtual Events apply(Command command) = 0;
    // A key has been pressed to steer, or a click or a tap has done the work of one.
    virtual void count_key() {}
};

}  // namespace roomfall::app
