#include "formats/steps.hpp"

#include <fmt/format.h>

#include "formats/limits.hpp"
#include "formats/rule_keys.hpp"

namespace roomfall::formats {
namespace {

// One letter for each Command. A number before a letter is the ticks since the step before it.
constexpr std::string_view command_letters = "xXzZdDhAaBbCc";
static_assert(command_letters.size() == command_names.size());
// Stands for the next of "rule_changes".
constexpr char change_letter = '*';

}  // namespace

std::vector<Step> read_steps(const Field& table, const Rules& rules, Tick last_tick) {
    std::vector<LiveRules> changes;
    table["rule_changes"].for_each(max_rule_changes,
                                   [&](const Field& item) { changes.push_back(read_live_rules(item, rules)); });
    auto next_change = changes.begin();

    const Field commands = table.required("commands");
    std::vector<Step> steps;
    Tick tick = 0;
    Tick wait = 0;
    for (const char letter : commands.text()) {
        if (letter >= '0' && letter <= '9') {
            wait = wait * 10 + (letter - '0');
        } else if (const std::size_t command = command_letters.find(letter); command != std::string_view::npos) {
            steps.push_back({tick += std::exchange(wait, 0), static_cast<Command>(command)});
        } else if (letter == change_letter && next_change != changes.end()) {
            steps.push_back({tick += std::exchange(wait, 0), *next_change++});
        } else {
            commands.refuse(fmt::format("step {} is not a command", steps.size() + 1));
        }
        if (tick + wait > last_tick) commands.refuse(fmt::format("they run past the game's last tick, {}", last_tick));
        if (steps.size() > max_record_steps)
            commands.refuse(fmt::format("too many: the limit is {}", max_record_steps));
        if (commands.failed()) break;
    }
    if (wait != 0 || next_change != changes.end()) commands.refuse("they are cut short");
    return steps;
}

void write_steps(const std::vector<Step>& steps, Value::Table& table) {
    Value::List changes;
    std::string letters;
    Tick tick = 0;
    for (const Step& step : steps) {
        if (step.tick > tick) letters += fmt::format_int(step.tick - tick).c_str();
        tick = step.tick;
        if (const auto* live = std::get_if<LiveRules>(&step.action)) {
            changes.push_back(live_rules_value(*live));
            letters += change_letter;
        } else {
            letters += command_letters[static_cast<std::size_t>(std::get<Command>(step.action))];
        }
    }
    if (!changes.empty()) table.push_back({"rule_changes", std::move(changes)});
    table.push_back({"commands", std::move(letters)});
}

}  // namespace roomfall::formats
