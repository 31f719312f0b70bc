#pragma once

#include <string>

#include "bot/review.hpp"
#include "core/game.hpp"
#include "formats/challenge.hpp"
#include "formats/date.hpp"
#include "play/scores/score_table.hpp"
#include "ui/kit/gui.hpp"

// How the game's values are put to the player.
namespace roomfall::ui {

// With a separator between thousands.
std::string number(const Gui& gui, std::int64_t value);
// As in "3:07", or "1:04:07" past an hour.
std::string duration(Tick ticks);
// With hundredths of a second, as in "3:07.25".
std::string race_time(Tick ticks);
// A time or a score, whichever the game is ranked by.
std::string result_of(const Gui& gui, const play::ScoreRow& row);
std::string result_of(const Gui& gui, const formats::Challenge& challenge);
// The day in the player's time zone, as in "2026-03-14".
std::string day_of(formats::Date date);
// As in "2026-03-14  09:26".
std::string day_and_time_of(formats::Date date);

// As in "X-lines  ·  Z-lines".
std::string erased_kinds(const Gui& gui, KillModes kill, RoomSize size, std::string_view between = "  ·  ");
inline std::string erased_kinds(const Gui& gui, const Rules& rules, std::string_view between = "  ·  ") {
    return erased_kinds(gui, rules.live.kill, rules.size, between);
}
// The goal or the limits, the room, what is erased, the pieces and the scoring.
std::string describe(const Gui& gui, const Rules& rules);
// As in "Erase 20 lines". For a game with no goal, its limit or its finish if it has one.
std::string goal_of(const Gui& gui, const Rules& rules);

// The game's title in the player's language.
std::string title_of(const Gui& gui, const formats::RulesLook& look);
// With its mode, and with what was changed if it is a preset's title: as in "Sprint · Cross" or "Room · Planes".
std::string title_of(const Gui& gui, const formats::RulesLook& look, const Rules& rules, play::Mode mode);
// What kind of game it was.
std::string title_of(const Gui& gui, const play::ScoreRow& row);
// What tells a table from the others of its mode.
std::string title_of(const Gui& gui, const play::ScoreTable& table);
std::string rival_name(const Gui& gui, formats::occasion::Versus versus);

// Of the Journey, from 0.
Phrase world_name(int world);
// As in "2-3", for a place in the Journey.
std::string stage_number(std::size_t place);

// What a timed run is, and how it is scored.
Phrase run_words();

Phrase phrase_for(GoalKind goal);
Phrase phrase_for(play::Mode mode);
Phrase phrase_for(input::Action action);
Phrase cause_of(Loss loss);
std::string fault_of(const Gui& gui, const bot::Mistake& mistake);

}  // namespace roomfall::ui
