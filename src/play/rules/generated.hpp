#pragma once

#include <optional>

#include "bot/puzzle_draft.hpp"
#include "formats/occasion.hpp"
#include "formats/script.hpp"

// Which seeds the endless puzzles and the puzzle of the day have, and how a generated puzzle is presented.
// What a number or a day gives must never change.
namespace roomfall::play {

// Each twelve numbers in a row, from a multiple of twelve, have every goal once.
GoalKind goal_in_turn(std::uint64_t number);

// With no goal given, each has the goal of its turn.
formats::occasion::Generated endless_puzzle(std::uint64_t number, Grade grade, std::optional<GoalKind> goal);
// The one that Next leads to.
formats::occasion::Generated puzzle_after(const formats::occasion::Generated& puzzle);
// Medium from Monday to Friday, and hard at the weekend. Its number reads as the date: 20260314.
formats::occasion::Generated puzzle_of_the_day(formats::Day day);

// Whether `setup` is the draft that the occasion names, and that is of the day's seed if it claims a day.
bool is_generated(const Setup& setup, const formats::occasion::Generated& puzzle);

// With no blurb, which is the draft's.
formats::RulesLook look_of(const formats::occasion::Generated& puzzle);
formats::RulesLook look_of_a_run();
// What tells it from the others of its title: its day, or as in "#48213".
std::string number_of(const formats::occasion::Generated& puzzle);
// For a puzzle that is passed on, with that in its title. The look of any other game stays as it is.
formats::RulesLook numbered(formats::RulesLook look, const formats::Occasion& occasion);
// Numbered. Its blurb is the first hint.
formats::Script script_of(const formats::occasion::Generated& puzzle, const bot::Draft& draft);

// What stands in for a puzzle that is not ready.
Setup blank_puzzle();
// A game in that room that is over, with no cube in it and no piece.
Game empty_room();

}  // namespace roomfall::play
