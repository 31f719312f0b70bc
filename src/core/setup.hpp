#pragma once

#include <vector>

#include "core/rules.hpp"

namespace roomfall {

// All that is needed to start a game. One setup and one list of commands give one game, on every platform.
struct Setup {
    Rules rules;  // With no problem.
    std::uint64_t seed = 1;
    Cells cubes;                         // Inside the room.
    std::vector<PieceDefinition> queue;  // The first pieces; each fits the room. The randomizer follows.
    bool versus = false;                 // Its waves send holed layers to a rival.

    // Whether the game starts from a prepared position.
    bool prepared() const { return !cubes.empty() || !queue.empty(); }
    friend bool operator==(const Setup&, const Setup&) = default;
};

}  // namespace roomfall
