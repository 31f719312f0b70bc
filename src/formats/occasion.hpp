#pragma once

#include <string>
#include <variant>

#include "formats/date.hpp"
#include "formats/field.hpp"

// What a game was played as, where its rules do not tell: a record's key "daily", "puzzle", "versus" or "stage".
namespace roomfall::formats {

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

}  // namespace occasion

using Occasion = std::variant<std::monostate, occasion::Daily, occasion::Puzzle, occasion::Versus, occasion::Stage>;

Occasion read_occasion(const Field& table);
void write_occasion(const Occasion& occasion, Value::Table& table);

}  // namespace roomfall::formats
