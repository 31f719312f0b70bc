#include "formats/occasion.hpp"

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

}  // namespace

Occasion read_occasion(const Field& table) {
    std::vector<Occasion> given;
    if (const Field daily = table["daily"]) given.emplace_back(read_daily(daily));
    if (const Field puzzle = table["puzzle"]) given.emplace_back(occasion::Puzzle{read_id(puzzle)});
    if (const Field stage = table["stage"]) given.emplace_back(occasion::Stage{read_id(stage)});
    if (const Field versus = table["versus"]) given.emplace_back(read_versus(versus));
    if (given.size() > 1) table.refuse("may have only one of the keys daily, puzzle, stage and versus");
    return given.empty() ? Occasion{} : given.front();
}

void write_occasion(const Occasion& occasion, Value::Table& table) {
    std::visit(Overloaded{[](std::monostate) {},
                          [&](occasion::Daily daily) {
                              table.push_back({"daily", day_text(daily.day)});
                          },
                          [&](const occasion::Puzzle& puzzle) {
                              table.push_back({"puzzle", puzzle.id});
                          },
                          [&](const occasion::Stage& stage) {
                              table.push_back({"stage", stage.id});
                          },
                          [&](occasion::Versus versus) {
                              table.push_back({"versus", versus.rival});
                          }},
               occasion);
}

}  // namespace roomfall::formats
