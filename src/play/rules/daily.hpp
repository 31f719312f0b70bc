#pragma once

#include "core/setup.hpp"
#include "formats/date.hpp"
#include "formats/rules_file.hpp"

// The day's game, which is the same for everyone. What a day gives must never change.
namespace roomfall::play {

using formats::Day;

// A race in one of the presets. Neither the room nor the race is the day before's.
formats::RulesFile daily_rules(Day day);
std::uint64_t daily_seed(Day day);
bool is_daily(const Setup& setup, Day day);

}  // namespace roomfall::play
