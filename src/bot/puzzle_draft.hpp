#pragma once

#include <optional>

#include "core/puzzle_seed.hpp"
#include "core/setup.hpp"

// The drafts of the puzzle generator: positions that look built and are very likely solvable, but are not graded yet.
//
// A draft follows from its id, the rules of the game and the code of puzzle_draft, worksite and puzzle_pieces. Stored
// records name drafts, so what those three give must never change.
namespace roomfall::bot {

// What stands out in the solution that a draft was built from.
enum class Idea : std::uint8_t {
    Slide,       // A piece goes in under a ledge.
    EraseEarly,  // Before the last piece.
    Wait,        // Only the last piece erases.
    Hang,        // A wave drops a cube into the next.
    Roof,        // One piece shelters another.
    Stand,       // The first piece takes more than one layer,
    Lie,         // or it does not.
    NoIsland,    // A floor is tiled.
};

struct Draft {
    Setup setup;
    Idea idea = Idea::Wait;
};

// None for the many drafts that come to nothing. It takes a fraction of a millisecond.
std::optional<Draft> draft_puzzle(DraftId id);

// Those of a room like the drafts', with no goal.
Rules blank_puzzle_rules();

}  // namespace roomfall::bot
