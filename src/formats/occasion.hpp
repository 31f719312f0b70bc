#pragma once

#include <optional>
#include <string>
#include <variant>

#include "core/puzzle_seed.hpp"
#include "formats/date.hpp"
#include "formats/field.hpp"

// What a game was played as, where its rules do not tell: a record's key "daily", "puzzle", "versus", "stage",
// "generated" or "run".
namespace roomfall::formats {

template <>
inline constexpr auto names_of<Grade> = name_table("easy", "medium", "hard");

namespace occasion {

struct Daily {
    Day day;

    friend bool operator==(Daily, Daily) = default;
};

struct Puzzle {
    std::string id;  // A digest of its rules and position.

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

// A rules file with an opening, such as those of the Journey.
struct Stage {
    std::string id;  // A digest of its rules and its opening.
    friend bool operator==(const Stage&, const Stage&) = default;
};

// One round.
struct Versus {
    static constexpr int person = 0;
    static constexpr int strongest = 5;

    int rival = person;  // Or the bot's level.

    friend bool operator==(Versus, Versus) = default;
};

// An endless puzzle, or the puzzle of a day.
struct Generated {
    DraftId id;
    std::optional<Day> day;
    bool one_goal = false;  // The player asked for puzzles with this goal, so the next has it too.

    friend bool operator==(const Generated&, const Generated&) = default;
};

// A timed run of generated puzzles. Its record has legs.
struct Run {
    std::uint64_t seed = 0;

    friend bool operator==(Run, Run) = default;
};

}  // namespace occasion

using Occasion = std::variant<std::monostate, occasion::Daily, occasion::Puzzle, occasion::Versus, occasion::Stage,
                              occasion::Generated, occasion::Run>;

Occasion read_occasion(const Field& table);
void write_occasion(const Occasion& occasion, Value::Table& table);
// The keys "goal" and "draft".
void read_draft(const Field& table, GoalKind& goal, int& draft);

}  // namespace roomfall::formats
