#include "formats/occasion.hpp"

#include <limits>

namespace roomfall::formats {
namespace {

occasion::Daily read_daily(const Field& field) {
    const std::optional<Day> day = parse_day(field.text());
    if (!day) field.refuse("must be a day such as \"2026-03-14\"");
    return {day.value_or(Day{})};
}

// It becomes part of a file's name.
std::string read_id(const Field& field) {
    std::string id = field.text();
    if (id.size() != 8 || id.find_first_not_of("0123456789abcdef") != std::string::npos)
        field.refuse("must be eight hex digits");
    return id;
}

occasion::Versus read_versus(const Field& field) {
    std::int64_t rival = 0;
    field.read(rival, occasion::Versus::person, occasion::Versus::strongest);
    return {static_cast<int>(rival)};
}

occasion::Generated read_generated(const Field& table) {
    table.check_version(puzzle_generator_version);
    table.allow_keys(name_table("version", "seed", "grade", "goal", "draft", "day", "one_goal"));
    occasion::Generated puzzle;
    table.required("seed").read(puzzle.id.seed.number);
    table.required("grade").read(puzzle.id.seed.grade);
    read_draft(table, puzzle.id.seed.goal, puzzle.id.draft);
    if (const Field day = table["day"]) puzzle.day = read_daily(day).day;
    table["one_goal"].read(puzzle.one_goal);
    return puzzle;
}

Value generated_value(const occasion::Generated& puzzle) {
    const PuzzleSeed seed = puzzle.id.seed;
    Value::Table table{{"version", puzzle_generator_version},
                       {"seed", seed.number},
                       {"grade", seed.grade},
                       {"goal", seed.goal},
                       {"draft", puzzle.id.draft}};
    if (puzzle.day) table.push_back({"day", day_text(*puzzle.day)});
    if (puzzle.one_goal) table.push_back({"one_goal", true});
    return table;
}

occasion::Run read_run(const Field& table) {
    table.check_version(puzzle_generator_version);
    table.allow_keys(name_table("version", "seed"));
    occasion::Run run;
    table.required("seed").read(run.seed);
    return run;
}

}  // namespace

void read_draft(const Field& table, GoalKind& goal, int& draft) {
    table.required("goal").read(goal);
    if (goal == GoalKind::None) table["goal"].refuse("a puzzle needs one");
    table.required("draft").read(draft, {0, std::numeric_limits<int>::max()});
}

Occasion read_occasion(const Field& table) {
    std::vector<Occasion> given;
    if (const Field daily = table["daily"]) given.emplace_back(read_daily(daily));
    if (const Field puzzle = table["puzzle"]) given.emplace_back(occasion::Puzzle{read_id(puzzle)});
    if (const Field stage = table["stage"]) given.emplace_back(occasion::Stage{read_id(stage)});
    if (const Field versus = table["versus"]) given.emplace_back(read_versus(versus));
    if (const Field generated = table["generated"]) given.emplace_back(read_generated(generated));
    if (const Field run = table["run"]) given.emplace_back(read_run(run));
    if (given.size() > 1) table.refuse("may have only one of the keys daily, puzzle, stage, versus, generated and run");
    return given.empty() ? Occasion{} : given.front();
}

void write_occasion(const Occasion& occasion, Value::Table& table) {
    std::visit(
        Overloaded{
            [](std::monostate) {},
            [&](occasion::Daily daily) {
                table.push_back({"daily", day_text(daily.day)});
            },
            [&](const occasion::Puzzle& puzzle) {
                table.push_back({"puzzle", puzzle.id});
            },
            [&](const occasion::Stage& stage) {
                table.push_back({"stage", stage.id});
            },
            [&](const occasion::Generated& puzzle) {
                table.push_back({"generated", generated_value(puzzle)});
            },
            [&](occasion::Run run) {
                table.push_back({"run", Value::Table{{"version", puzzle_generator_version}, {"seed", run.seed}}});
            },
            [&](occasion::Versus versus) {
                table.push_back({"versus", versus.rival});
            }},
        occasion);
}

}  // namespace roomfall::formats
