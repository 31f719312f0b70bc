#include <fmt/format.h>

#include <ctime>

#include "bot/puzzle_generator.hpp"
#include "cli/subcommand.hpp"
#include "play/rules/generated.hpp"

namespace roomfall::cli {
namespace {

using formats::occasion::Generated;

// None if it was not given.
template <typename Enum, std::size_t count>
formats::Result<std::optional<Enum>> one_of(const Arguments& arguments, const std::string& option,
                                            const std::array<Enum, count>& allowed) {
    if (!arguments.has(option)) return std::nullopt;
    std::vector<std::string_view> names;
    names.reserve(count);
    for (const Enum each : allowed) names.push_back(formats::name_of(each));
    const std::string typed = arguments.text(option);
    if (const auto place = formats::find_name(typed, names)) return allowed[*place];
    return formats::fail(option, formats::unknown_name(option.substr(2), typed, names));
}

formats::Result<Generated> puzzle_of_a_day(const Arguments& arguments) {
    if (arguments.has("--seed") || arguments.has("--goal") || arguments.has("--grade"))
        return formats::fail("--day", "a day has its own seed, goal and grade; leave those out");
    const std::string typed = arguments.text("--day");
    const std::optional<formats::Day> day =
        typed == "today" ? formats::day_of(std::time(nullptr)) : formats::parse_day(typed);
    if (!day) return formats::fail("--day", "must be a day such as 2026-03-14, or today");
    return play::puzzle_of_the_day(*day);
}

formats::Result<Generated> puzzle_asked_for(const Arguments& arguments) {
    if (arguments.has("--day")) return puzzle_of_a_day(arguments);
    const formats::Result<std::uint64_t> number = arguments.number("--seed", 1);
    if (!number) return formats::fail(number.error());
    const auto goal = one_of(arguments, "--goal", puzzle_goals);
    if (!goal) return formats::fail(goal.error());
    return one_of(arguments, "--grade", all_grades).map([&](std::optional<Grade> grade) {
        return play::endless_puzzle(*number, grade.value_or(Grade::Medium), *goal);
    });
}

Exit run_puzzle(const Arguments& arguments) {
    const formats::Result<Generated> wanted = puzzle_asked_for(arguments);
    if (!wanted) return bad_input(wanted.error());
    const bot::GeneratedPuzzle puzzle = bot::generate_puzzle(wanted->id.seed);
    print(formats::write_script(play::script_of(*wanted, puzzle.draft)));
    if (arguments.has("--odds"))
        tell(fmt::format("luck wins 1 in {}; winning sequences: {}", puzzle.odds.one_in(), puzzle.odds.wins));
    return Exit::Done;
}

}  // namespace

Subcommand puzzle_command() {
    return {"puzzle",
            "Print a generated puzzle, as a script",
            {{"--seed", "N", "Its number; 1 by default"},
             {"--grade", "GRADE", "easy, medium or hard; medium by default"},
             {"--goal", "KIND", "As a rules file names it, such as chain; by default the seed chooses"},
             {"--day", "DATE", "The puzzle of that day, such as 2026-03-14 or today, in place of those three"},
             {"--odds", "", "Also tell its odds, on standard error"}},
            run_puzzle};
}

}  // namespace roomfall::cli
