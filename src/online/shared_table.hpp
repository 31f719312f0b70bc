#pragma once

#include <span>

#include "formats/record.hpp"
#include "formats/rules_file.hpp"
#include "online/time.hpp"

// What a client and a server both know of the shared tables: which there are, and how a game for one is timed.
//
// A record says nothing of how long its player really took, so the server times the game from its ticket. The result
// must come within the slack. On the way the client sends stamps, which do two things. They tell a few pauses from a
// game that is always falling behind, which is slow motion. And they vouch for the steps so far, so that a result
// which comes late can still count, if little of it was played after the last stamp.
namespace roomfall::online {

struct SharedTable {
    std::string name;  // As play::table_name() gives it.
    formats::RulesFile rules;
    std::optional<formats::Day> day;  // Of a daily game.
};

// Each preset's and then its races', from the main game on.
const std::vector<SharedTable>& standing_tables();
SharedTable daily_table(formats::Day day);
std::optional<SharedTable> find_shared_table(std::string_view name);

inline constexpr Tick longest_shared_game = Tick{4} * 3600 * ticks_per_second;
inline constexpr Tick stamp_interval = Tick{5} * ticks_per_second;

// The most real time that a game may have taken to come so far.
constexpr Seconds time_allowed(Tick ticks) { return seconds_in(ticks) * 1.25 + std::chrono::minutes(5); }
// A game has paused whenever a stamp finds it this much further behind the clock than at its last pause.
inline constexpr std::chrono::seconds shortest_pause{3};
constexpr int pauses_allowed(Tick ticks) { return 5 + static_cast<int>(ticks / (60 * ticks_per_second)); }
// How much of a game that comes late may have been played after its last stamp.
Tick unstamped_allowed(Tick ticks);

// Of the steps before that tick.
std::string stamp_digest(std::span<const formats::Step> steps, Tick tick);

}  // namespace roomfall::online
