#pragma once

#include <optional>
#include <string>

#include "core/rules.hpp"

// Which score table a game belongs in.
namespace roomfall::play {

inline constexpr std::string_view mixed_table = "mixed";

// A preset's name for its rules; for others, one such as "5x5x12-3fa9c1d0". The starting speed, the names of the
// pieces, and lists that the rules never consult make no difference.
std::string table_name(const Rules& rules);
// For a game under `rules` whose Game::ranked_rules() are `ranked`.
std::string table_name(Rules rules, const std::optional<LiveRules>& ranked);

// As in "7x7x14, X-lines and Z-lines, tetracubes, chain scoring".
std::string describe(const Rules& rules);

}  // namespace roomfall::play
