#pragma once

#include <optional>
#include <string>

#include "formats/record.hpp"
#include "formats/rules_file.hpp"

// Which score table a game belongs in.
namespace roomfall::play {

inline constexpr std::string_view mixed_table = "mixed";
inline constexpr std::string_view run_table = "run";

// A preset's name for its rules, and one such as "sprint-cross" for a race in it; for others, one such as
// "5x5x12-3fa9c1d0". The starting speed, the names of the pieces, and what the rules never consult make no difference.
std::string table_name(const Rules& rules);
// For an occasion, when `plain` is that of its rules: one such as "daily-2026-03-14", "puzzle-3fa9c1d0",
// "stage-3fa9c1d0", "versus-bot3-cross" or "versus-friend-cross". A generated puzzle has no table, and an empty name.
std::string table_name(const std::string& plain, const formats::Occasion& occasion);
// For a game under `rules` whose Game::ranked_rules() are `ranked`.
std::string table_name(Rules rules, const std::optional<LiveRules>& ranked, const formats::Occasion& occasion = {});

// What a finished game is ranked by, the least first: its ticks, or its score negated. None if it has no rank.
std::optional<std::int64_t> rank_cost(const Rules& rules, const formats::Summary& summary);

// The preset that these are the rules of, as it is or for a race. Null if there is none.
const formats::RulesFile* preset_behind(const Rules& rules);

// As in "7x7x14, X-lines and Z-lines, tetracubes, chain scoring".
std::string describe(const Rules& rules);

}  // namespace roomfall::play
