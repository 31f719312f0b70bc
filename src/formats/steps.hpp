#pragma once

#include <variant>
#include <vector>

#include "core/command.hpp"
#include "core/edit.hpp"
#include "core/rules.hpp"
#include "formats/field.hpp"

// All that a player did in a game: a record's keys "rule_changes", "edits" and "commands".
namespace roomfall::formats {

struct Step {
    Tick tick = 0;  // Those that had passed.
    std::variant<Command, LiveRules, Edit> action;

    friend bool operator==(const Step&, const Step&) = default;
};

// None may come after `last_tick`.
std::vector<Step> read_steps(const Field& table, const Rules& rules, Tick last_tick);
void write_steps(const std::vector<Step>& steps, Value::Table& table);

}  // namespace roomfall::formats
