#pragma once

#include <string>

#include "bot/review.hpp"
#include "core/game.hpp"
#include "formats/date.hpp"
#include "ui/gui.hpp"

// How the game's values are put to the player.
namespace roomfall::ui {

// With a separator between thousands.
std::string number(const Gui& gui, std::int64_t value);
// As in "3:07", or "1:04:07" past an hour.
std::string duration(Tick ticks);
// The day in the player's time zone, as in "2026-03-14".
std::string day_of(formats::Date date);

// The room, what is erased, the pieces and the scoring.
std::string describe(const Gui& gui, const Rules& rules);

Phrase phrase_for(input::Action action);
Phrase cause_of(Loss loss);
std::string fault_of(const Gui& gui, const bot::Mistake& mistake);

}  // namespace roomfall::ui
