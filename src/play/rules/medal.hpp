#pragma once

#include "formats/journey.hpp"
#include "formats/record.hpp"

namespace roomfall::play {

using formats::Marks;

enum class Medal : std::uint8_t { None, Bronze, Silver, Gold };

// For a game that is won with this time and score. Toward a goal it is the time that counts.
Medal medal_for(Marks marks, const Rules& rules, Tick ticks, Score score);
// For a finished game. With a hint, a win is bronze at best.
Medal medal_of(Marks marks, const Rules& rules, const formats::Summary& summary);

// The place in formats::journey() of the stage that a game was played as.
std::optional<std::size_t> place_in_journey(const formats::Occasion& occasion);

// Those of a stage of the Journey, or of a race in a preset, the daily game included. `plain` is table_name(rules).
std::optional<Marks> built_in_marks(std::string_view plain, const formats::Occasion& occasion);

}  // namespace roomfall::play
