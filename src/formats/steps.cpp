#include "formats/steps.hpp"

#include <fmt/format.h>

#include "formats/limits.hpp"
#include "formats/rule_keys.hpp"

namespace roomfall::formats {
namespace {

// One letter for each Command. A number before a letter is the ticks since the step before it.
constexpr std::string_view command_letters = "xXzZdDhAaBbCcPQRF";
static_assert(command_letters.size() == command_names.size());
// One for each Call.
constexpr std::string_view call_letters = "!WL";
// Stands for the next of "rule_changes".
constexpr char change_letter = '*';
// Stands for the next of "edits".
constexpr char edit_letter = '+';

Edit read_edit(const Field& item) {
    item.allow_keys(name_table("cube", "clear", "place", "piece", "gravity"));
    if (item["cube"]) return edit::Cube{item["cube"].cell()};
    if (item["clear"]) return edit::ClearRoom{};
    if (item["gravity"]) {
        edit::Gravity gravity;
        item["gravity"].read(gravity.on);
        return gravity;
    }
    std::int64_t place = 0;
    std::int64_t shape = 0;
    item.required("place").read(place, 0, edit::Deal::places - 1);
    item.required("piece").read(shape, 0, 2 * max_set_pieces - 1);
    return edit::Deal{static_cast<int>(place), static_cast<ShapeId>(shape)};
}

Value::Table edit_table(const Edit& change) {
    using Table = Value::Table;
    return std::visit(Overloaded{[](edit::Cube cube) {
                                     return Table{{"cube", cube.cell}};
                                 },
                                 [](edit::ClearRoom) {
                                     return Table{{"clear", true}};
                                 },
                                 [](edit::Deal deal) {
                                     return Table{{"place", deal.place}, {"piece", int{deal.shape}}};
                                 },
                                 [](edit::Gravity gravity) {
                                     return Table{{"gravity", gravity.on}};
                                 }},
                      change);
}

using Action = decltype(Step::action);

// `other` gives what a letter that is no command stands for, if anything. An error has only the cause.
template <typename Other>
Result<std::vector<Step>> read_letters(std::string_view letters, Tick last_tick, Other other) {
    std::vector<Step> steps;
    Tick tick = 0;
    Tick wait = 0;
    for (const char letter : letters) {
        if (letter >= '0' && letter <= '9') {
            wait = wait * 10 + (letter - '0');
        } else if (const std::size_t command = command_letters.find(letter); command != std::string_view::npos) {
            steps.push_back({tick += std::exchange(wait, 0), static_cast<Command>(command)});
        } else if (const std::optional<Action> action = other(letter)) {
            steps.push_back({tick += std::exchange(wait, 0), *action});
        } else {
            return fail({fmt::format("step {} is not a command", steps.size() + 1)});
        }
        if (tick + wait > last_tick) return fail({fmt::format("they run past the game's last tick, {}", last_tick)});
        if (steps.size() > max_record_steps) return fail({fmt::format("too many: the limit is {}", max_record_steps)});
    }
    if (wait != 0) return fail({"they are cut short"});
    return steps;
}

char letter_for(const Action& action) {
    return std::visit(
        Overloaded{[](Command command) { return command_letters[static_cast<std::size_t>(command)]; },
                   [](Call call) { return call_letters[static_cast<std::size_t>(call)]; },
                   [](const LiveRules&) { return change_letter; }, [](const Edit&) { return edit_letter; }},
        action);
}

std::string letters_for(std::span<const Step> steps) {
    std::string letters;
    Tick tick = 0;
    for (const Step& step : steps) {
        if (step.tick > tick) letters += fmt::format_int(step.tick - tick).c_str();
        tick = step.tick;
        letters += letter_for(step.action);
    }
    return letters;
}

}  // namespace

std::vector<Step> read_steps(const Field& table, const Rules& rules, Tick last_tick) {
    std::vector<LiveRules> changes;
    table["rule_changes"].for_each(max_rule_changes,
                                   [&](const Field& item) { changes.push_back(read_live_rules(item, rules)); });
    auto next_change = changes.begin();
    std::vector<Edit> edits;
    table["edits"].for_each(max_edits, [&](const Field& item) { edits.push_back(read_edit(item)); });
    auto next_edit = edits.begin();

    const Field commands = table.required("commands");
    Result<std::vector<Step>> steps =
        read_letters(commands.text(), last_tick, [&](char letter) -> std::optional<Action> {
            if (letter == change_letter && next_change != changes.end()) return *next_change++;
            if (letter == edit_letter && next_edit != edits.end()) return *next_edit++;
            return std::nullopt;
        });
    if (!steps) commands.refuse(steps.error().message);
    if (next_change != changes.end() || next_edit != edits.end()) commands.refuse("they are cut short");
    return std::move(steps).value_or(std::vector<Step>{});
}

void write_steps(const std::vector<Step>& steps, Value::Table& table) {
    Value::List changes;
    Value::List edits;
    for (const Step& step : steps) {
        if (const auto* live = std::get_if<LiveRules>(&step.action)) changes.push_back(live_rules_value(*live));
        if (const auto* change = std::get_if<Edit>(&step.action)) edits.emplace_back(edit_table(*change));
    }
    if (!changes.empty()) table.push_back({"rule_changes", std::move(changes)});
    if (!edits.empty()) table.push_back({"edits", std::move(edits)});
    table.push_back({"commands", letters_for(steps)});
}

Result<std::vector<Step>> read_online_steps(std::string_view letters, Tick last_tick) {
    return read_letters(letters, last_tick, [](char letter) -> std::optional<Action> {
        const std::size_t call = call_letters.find(letter);
        if (call == std::string_view::npos) return std::nullopt;
        return static_cast<Call>(call);
    });
}

std::string write_online_steps(std::span<const Step> steps) { return letters_for(steps); }

}  // namespace roomfall::formats
