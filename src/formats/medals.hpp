#pragma once

#include <optional>

#include "core/rules.hpp"
#include "formats/field.hpp"

namespace roomfall::formats {

// The [medals] table of a rules file. Bronze is winning. These are in seconds for a game with a goal, and otherwise in
// points. They are no part of the rules, so changing them moves no game to another table.
struct Marks {
    int silver = 0;
    int gold = 0;

    friend bool operator==(Marks, Marks) = default;
};

// None if there is no such table.
std::optional<Marks> read_marks(const Field& table, const Rules& rules);
Value marks_value(Marks marks);

// Those of data/medals.toml, for a race in a preset: by the name of its score table, such as "sprint-cross".
std::optional<Marks> race_marks(std::string_view table);

}  // namespace roomfall::formats
