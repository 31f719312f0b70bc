#pragma once

#include <span>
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
    std::variant<Command, LiveRules, Edit, Call> action;

    friend bool operator==(const Step&, const Step&) = default;
};

// None may come after `last_tick`.
std::vector<Step> read_steps(const Field& table, const Rules& rules, Tick last_tick);
void write_steps(const std::vector<Step>& steps, Value::Table& table);

// The steps of an online round, which are commands and a referee's calls, as the text of the key "commands".
Result<std::vector<Step>> read_online_steps(std::string_view letters, Tick last_tick);
std::string write_online_steps(std::span<const Step> steps);

}  // namespace roomfall::formats
