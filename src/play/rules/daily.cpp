#include "play/rules/daily.hpp"

#include "core/rng.hpp"
#include "play/rules/modes.hpp"

namespace roomfall::play {
namespace {

// From Thursday, as 1970 began. Seven rooms and three races come round together every three weeks.
constexpr auto daily_rooms =
    formats::name_table("pit-soma", "cross", "standard-2d", "pit-wild", "starter", "pit-flat", "wide-2d");

std::uint64_t number_of(Day day) { return static_cast<std::uint64_t>(day.time_since_epoch().count()); }

}  // namespace

formats::RulesFile daily_rules(Day day) {
    formats::RulesFile file = *formats::find_preset(daily_rooms[number_of(day) % daily_rooms.size()]);
    file.rules = with_mode(file.rules, races[number_of(day) % races.size()]).value();
    return file;
}

// Small enough to be typed after --seed.
std::uint64_t daily_seed(Day day) { return Rng(number_of(day), Stream::Pieces).next() >> 32; }

bool is_daily(const Setup& setup, Day day) { return setup == Setup{daily_rules(day).rules, daily_seed(day)}; }

}  // namespace roomfall::play
