#include "play/rules/generated.hpp"

#include "core/rng.hpp"
#include "formats/rules_file.hpp"

namespace roomfall::play {
namespace {

using formats::occasion::Generated;

// In the order of Grade, and of bot::Idea.
constexpr auto grade_titles = formats::name_table("Easy puzzle", "Medium puzzle", "Hard puzzle");
constexpr auto idea_words = formats::name_table(
    "Lower one of the pieces first, and then slide it in under a ledge.",
    "It need not all go at once: erase a part before the last piece.", "Finish no line or layer until the last piece.",
    "A cube must hang over a gap, and sink into it when a line below goes.",
    "The wall has room for one piece. The others must go under pieces.", "The first piece takes more than one layer.",
    "The first piece lies flat.", "Work from a corner, and leave no cell on its own.");

formats::RulesLook titled(std::string_view title) { return {.title = std::string(title)}; }

}  // namespace

GoalKind goal_in_turn(std::uint64_t number) {
    std::vector<GoalKind> goals(puzzle_goals.begin(), puzzle_goals.end());
    Rng(number / goals.size(), Stream::Pieces).shuffle(goals);
    return goals[number % goals.size()];
}

Generated endless_puzzle(std::uint64_t number, Grade grade, std::optional<GoalKind> goal) {
    return {.id = {{goal.value_or(goal_in_turn(number)), grade, number}}, .one_goal = goal.has_value()};
}

Generated puzzle_after(const Generated& puzzle) {
    const PuzzleSeed seed = puzzle.id.seed;
    return endless_puzzle(seed.number + 1, seed.grade, puzzle.one_goal ? std::optional(seed.goal) : std::nullopt);
}

Generated puzzle_of_the_day(formats::Day day) {
    const std::chrono::year_month_day date(day);
    const std::uint64_t number = static_cast<std::uint64_t>(static_cast<int>(date.year())) * 10'000 +
                                 static_cast<unsigned>(date.month()) * 100 + static_cast<unsigned>(date.day());
    const bool weekend = std::chrono::weekday(day).iso_encoding() > 5;
    const GoalKind goal = goal_in_turn(static_cast<std::uint64_t>(day.time_since_epoch().count()));
    return {.id = {{goal, weekend ? Grade::Hard : Grade::Medium, number}}, .day = day};
}

bool is_generated(const Setup& setup, const Generated& puzzle) {
    if (puzzle.day && puzzle_of_the_day(*puzzle.day).id.seed != puzzle.id.seed) return false;
    const std::optional<bot::Draft> draft = bot::draft_puzzle(puzzle.id);
    return draft && draft->setup == setup;
}

formats::RulesLook look_of(const Generated& puzzle) {
    const PuzzleSeed seed = puzzle.id.seed;
    formats::RulesLook look =
        titled(puzzle.day ? "Puzzle of the day" : grade_titles[static_cast<std::size_t>(seed.grade)]);
    // Where nothing is erased, the pieces are to be told apart.
    if (seed.goal == GoalKind::Fill || seed.goal == GoalKind::Tuck) look.colouring = formats::Colouring::Piece;
    return look;
}

formats::RulesLook look_of_a_run() { return titled("Timed run"); }

std::string number_of(const Generated& puzzle) {
    return puzzle.day ? formats::day_text(*puzzle.day) : '#' + std::to_string(puzzle.id.seed.number);
}

formats::RulesLook numbered(formats::RulesLook look, const formats::Occasion& occasion) {
    if (const auto* puzzle = std::get_if<Generated>(&occasion))
        look.title = look_of(*puzzle).title + ' ' + number_of(*puzzle);
    return look;
}

formats::Script script_of(const Generated& puzzle, const bot::Draft& draft) {
    formats::Script script{formats::default_preset().name, draft.setup, numbered(look_of(puzzle), puzzle)};
    script.look.blurb = idea_words[static_cast<std::size_t>(draft.idea)];
    return script;
}

Setup blank_puzzle() { return {bot::blank_puzzle_rules()}; }

Game empty_room() {
    Game game(blank_puzzle());
    game.outlast();
    return game;
}

}  // namespace roomfall::play
