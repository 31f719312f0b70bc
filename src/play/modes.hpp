#pragma once

#include <optional>

#include "formats/occasion.hpp"
#include "formats/rules_file.hpp"

// The ways to play a room. Sprint, Blitz and Dig are nothing but rule keys.
namespace roomfall::play {

enum class Mode : std::uint8_t { Classic, Sprint, Blitz, Dig, Daily, Puzzle, Versus };

inline constexpr std::array races{Mode::Sprint, Mode::Blitz, Mode::Dig};

// With no goal, limit or holed layers, and with gravity.
Rules without_goal(Rules rules);

// The room's rules for one of the `races` or for versus, sized to the room. None where that makes no sense.
std::optional<Rules> with_mode(const Rules& room, Mode mode);

// Whether these are the rules of one of the `races`, which are short, in whatever room.
bool is_race(const Rules& rules);

// A player's own rules count as a Sprint if they have any goal but digging, and as a Blitz if only a time limit.
Mode mode_of(const Rules& rules, const formats::Occasion& occasion = {});

// Whether the shortest win is best, and a game that is not won has no rank. Otherwise the highest score is.
bool ranked_by_time(const Rules& rules, const formats::Occasion& occasion = {});

}  // namespace roomfall::play

template <>
inline constexpr auto roomfall::formats::names_of<roomfall::play::Mode> = name_table("classic", "sprint", "blitz",
                                                                                     "dig", "daily", "puzzle",
                                                                                     "versus");
