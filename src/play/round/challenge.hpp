#pragma once

#include "formats/script.hpp"
#include "play/round/ghost.hpp"

// A finished game as something to beat: its rules, its pieces and its result, without its moves.
namespace roomfall::play {

// None unless the game was ranked, can be raced, and has something to beat.
std::optional<formats::Script> challenge_of(const Record& record);
// Of a game that has ended. None if the challenge is a time, and the game was not won.
std::optional<Lead> lead_over(const formats::Challenge& challenge, const formats::Outcome& own);

}  // namespace roomfall::play
