#pragma once

#include "core/setup.hpp"
#include "formats/rules_file.hpp"

// What tells rules and puzzles apart. Score tables and solved puzzles are named by digests of these texts, so for
// rules that could be written in an earlier release they must never change.
namespace roomfall::play {

// The same for two sets of rules that play alike.
std::string identity(const Rules& rules);

// The same for two setups that play alike.
std::string puzzle_id(const Setup& setup);

// Whether every game of a stage has the same seed.
enum class Seeding : std::uint8_t { Fresh, Fixed };

// The same for every game of one stage.
std::string stage_id(const Setup& setup, Seeding seeding);
std::string stage_id(const formats::RulesFile& stage);
// Whether `setup` is that of a game of the stage with this id.
inline bool is_stage(const Setup& setup, std::string_view id) {
    return id == stage_id(setup, Seeding::Fresh) || id == stage_id(setup, Seeding::Fixed);
}

}  // namespace roomfall::play
