#pragma once

#include "core/setup.hpp"

// What tells rules and puzzles apart. Score tables and solved puzzles are named by digests of these texts, so for
// rules that could be written in an earlier release they must never change.
namespace roomfall::play {

// The same for two sets of rules that play alike.
std::string identity(const Rules& rules);

// The same for two setups that play alike.
std::string puzzle_id(const Setup& setup);

}  // namespace roomfall::play
