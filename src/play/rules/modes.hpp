#pragma once

#include <optional>

#include "formats/occasion.hpp"
#include "formats/rules_file.hpp"

// The ways to play a room. Sprint, Blitz and Dig are nothing but rule keys.
namespace roomfall::play {

enum class Mode : std::uint8_t { Classic, Sprint, Blitz, Dig, Daily, Puzzle, Versus, Practice, Lesson, Stage, Run };

inline constexpr std::array races{Mode::Sprint, Mode::Blitz, Mode::Dig};

// What a mode allows. Whatever differs between modes, other than their rules and their screens, is said here.
struct Policy {
    bool fixed_rules = false;  // The panel cannot change them in play.
    bool undo = false;         // And so a loss ends nothing.
    bool edits = false;
    bool hints = true;
    bool can_end = true;  // The player can end the game, and its score stands.
    bool kept = true;     // It is saved in play, and stored when it is finished.
};

constexpr Policy policy_of(Mode mode) {
    switch (mode) {
        case Mode::Stage:
        case Mode::Daily: return {.fixed_rules = true};
        case Mode::Puzzle: return {.fixed_rules = true, .undo = true, .can_end = false};
        case Mode::Run: return {.fixed_rules = true, .undo = true, .hints = false};
        case Mode::Versus: return {.fixed_rules = true, .hints = false, .can_end = false};
        case Mode::Practice: return {.undo = true, .edits = true};
        case Mode::Lesson: return {.fixed_rules = true, .hints = false, .can_end = false, .kept = false};
        default: return {};
    }
}

// With no goal, finish, limit or holed layers, and with gravity.
Rules without_goal(Rules rules);

// The room's rules for one of the `races` or for versus, sized to the room. None where that makes no sense.
std::optional<Rules> with_mode(const Rules& room, Mode mode);

// As far as a record tells, which is never Practice or Lesson.
// A player's own rules count as a Sprint if they have any goal but digging, and as a Blitz if only a time limit.
Mode mode_of(const Rules& rules, const formats::Occasion& occasion = {});

// Whether the shortest win is best, and a game that is not won has no rank. Otherwise the highest score is.
bool ranked_by_time(const Rules& rules, const formats::Occasion& occasion = {});

}  // namespace roomfall::play

template <>
inline constexpr auto roomfall::formats::names_of<roomfall::play::Mode> =
    name_table("classic", "sprint", "blitz", "dig", "daily", "puzzle", "versus", "practice", "lesson", "stage", "run");
