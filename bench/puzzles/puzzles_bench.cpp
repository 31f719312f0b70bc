// For each built-in puzzle, or each script named: how hard it is to win by luck, and how long its hints take.
// Exits with 1 if a hint gives up.

#include <fmt/format.h>

#include "bot/odds.hpp"
#include "bot/solver.hpp"
#include "cpu_clock.hpp"
#include "formats/puzzles.hpp"

namespace roomfall::bench {
namespace {

constexpr int wanderings = 40;
// The largest boxes have too many lines of play to count.
constexpr bot::Nodes most_counting = 100'000'000;

struct Hints {
    int asked = 0;
    int given_up = 0;
    bot::Nodes most_nodes = 0;
    double longest_ms = 0;
    double longest_slice_ms = 0;  // Starting the solver is one.

    bot::Solution ask(const Game& game) {
        bot::Solver solver;
        const double start = cpu_ms();
        double last = start;
        solver.start(game);
        for (bool done = false;; done = solver.think(bot::frame_slice)) {
            const double now = cpu_ms();
            longest_slice_ms = std::max(longest_slice_ms, now - std::exchange(last, now));
            if (done) break;
        }
        ++asked;
        given_up += solver.solution().verdict == bot::Solved::GaveUp ? 1 : 0;
        most_nodes = std::max(most_nodes, solver.spent());
        longest_ms = std::max(longest_ms, last - start);
        return solver.solution();
    }
};

void play(const bot::Commands& commands, Game& game) {
    for (const Command command : commands) game.apply(command);
    while (game.status() == Status::Erasing) game.tick();
}

void place_at_random(Game& game, Rng& rng) {
    const bot::PuzzleProblem problem(game);
    bot::MoveGenerator generator;
    bot::Nodes budget = bot::unlimited;
    const std::vector<bot::Choice> choices = choices_of(problem, game.grid(), problem.first_hand(), generator, budget);
    const bot::Choice& choice = choices[rng.below(static_cast<int>(choices.size()))];
    if (choice.hold) game.apply(Command::Hold);
    play(bot::find_route(game, choice.placement.cells()).value(), game);
}

// A player who takes one hint in three, and otherwise puts the piece anywhere.
void wander(Game game, bot::Solution hint, Rng& rng, Hints& hints) {
    while (!game.ended()) {
        if (!hint.moves.empty() && rng.below(3) == 0) {
            play(hint.moves.front().commands, game);
        } else {
            place_at_random(game, rng);
        }
        if (!game.ended()) hint = hints.ask(game);
    }
}

bool measure(const formats::Puzzle& puzzle) {
    const Game game = run_script(puzzle.script);
    Hints hints;
    const bot::Solution solution = hints.ask(game);
    const double first_ms = hints.longest_ms;
    Rng rng(1, Stream::Bot);
    for (int i = 0; i < wanderings; ++i) wander(game, solution, rng, hints);
    bot::OddsCounter counter(game);
    bot::Nodes budget = most_counting;
    const bool counted = counter.advance(budget);
    const auto if_counted = [&](std::uint64_t number) { return counted ? std::to_string(number) : "-"; };
    fmt::print("{:22} {:6} {:>6} {:>14} {:8.1f} {:5} {:8.1f} {:9} {:8.2f}\n", puzzle.name, solution.moves.size(),
               if_counted(counter.odds().wins), if_counted(counter.odds().one_in()), first_ms, hints.asked,
               hints.longest_ms, hints.most_nodes, hints.longest_slice_ms);
    return hints.given_up == 0;
}

}  // namespace
}  // namespace roomfall::bench

// NOLINTNEXTLINE(bugprone-exception-escape): a missing value is a fault in the game, and is to abort the run.
int main(int count, char** words) {
    using namespace roomfall;
    std::vector<formats::Puzzle> puzzles;
    if (count == 1) puzzles = formats::built_in_puzzles();
    for (int i = 1; i < count; ++i) {
        const formats::Result<formats::Script> script = formats::load_script(words[i]);
        if (!script || script->setup.rules.piece_limit == 0 || !script->steps.empty()) {
            fmt::print(stderr, "{}\n",
                       script ? "a puzzle needs a piece_limit and no commands" : script.error().message);
            return 2;
        }
        puzzles.push_back({words[i], *script});
    }
    fmt::print("{:22} {:>6} {:>6} {:>14} {:>8} {:>5} {:>8} {:>9} {:>8}\n", "puzzle", "pieces", "wins", "luck, 1 in",
               "solve ms", "hints", "worst ms", "its nodes", "slice ms");
    bool answered = true;
    for (const formats::Puzzle& puzzle : puzzles) answered = bench::measure(puzzle) && answered;
    return answered ? 0 : 1;
}
