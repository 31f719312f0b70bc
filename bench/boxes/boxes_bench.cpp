// Cuts seeded boxes into five-cube pieces, and counts those that the solver settles at its default effort.
// Then it asks for hints all through attempts at the boxes among the puzzles.
// The argument is the number of cuts for each size of box and kind of pieces.
// Exits with 1 if it gives up on any, or fails to win one whose order can be played.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <utility>

#include "bot/solver.hpp"
#include "formats/pieces.hpp"
#include "formats/puzzles.hpp"
#include "formats/rules_file.hpp"
#include "support/cut_box.hpp"

namespace roomfall::bench {
namespace {

constexpr int default_cuts = 3;
constexpr int flat_pentacubes = 12;  // They come first in their set.
constexpr int room_height = 10;
constexpr int attempts_a_cut = 4;
// The width, the depth and the layers to fill.
constexpr std::array<RoomSize, 7> boxes{{{4, 4, 4}, {5, 4, 3}, {4, 5, 3}, {5, 3, 4}, {3, 5, 4}, {4, 3, 5}, {3, 4, 5}}};

enum class Queue : std::uint8_t { Drops, Tucks, Hold, Shuffled, ShuffledWithHold };
constexpr std::array queue_names{"drops", "tucks", "hold", "shuffled", "shuffled, hold"};

struct Kind {
    const char* name = "";
    bool flat = false;
    bool repeats = false;
};
constexpr std::array<Kind, 4> kinds{{{"solid, all different", false, false},
                                     {"solid, with repeats", false, true},
                                     {"flat, all different", true, false},
                                     {"flat, with repeats", true, true}}};

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

bool wins(Game game, const bot::Solution& solution) {
    for (const bot::Plan& move : solution.moves) {
        for (const Command command : move.commands) game.apply(command);
    }
    return game.win() != nullptr;
}

void print_box(const Game& game) {
    const Rules& rules = game.rules();
    fmt::print("gave up on {} by {} by {} after {} of:", rules.size.width, rules.size.depth, rules.goal.count,
               game.tally().placed);
    for (const PieceDefinition& piece : game.setup().queue) fmt::print(" {}", piece.name);
    fmt::print("\n");
}

struct Row {
    int won = 0;
    int impossible = 0;
    std::vector<bot::Nodes> efforts;  // In rising order.
    double longest_seconds = 0;
    double longest_slice_seconds = 0;  // The first has the solver's start in it.

    bot::Solution solve(const Game& game) {
        const double start = cpu_seconds();
        double last = start;
        bot::Solver solver;
        solver.start(game);
        for (bool done = false; !done;) {
            done = solver.think(bot::solver_slice);
            const double now = cpu_seconds();
            longest_slice_seconds = std::max(longest_slice_seconds, now - std::exchange(last, now));
        }
        longest_seconds = std::max(longest_seconds, last - start);
        efforts.insert(std::upper_bound(efforts.begin(), efforts.end(), solver.spent()), solver.spent());
        won += wins(game, solver.solution()) ? 1 : 0;
        impossible += solver.solution().verdict == bot::Solved::Impossible ? 1 : 0;
        if (solver.solution().verdict == bot::Solved::GaveUp) print_box(game);
        return solver.solution();
    }

    int given_up() const { return static_cast<int>(efforts.size()) - won - impossible; }

    void print(std::string_view pieces, std::string_view queue) const {
        const auto millions = [](bot::Nodes nodes) { return static_cast<double>(nodes) / 1e6; };
        fmt::print("{:21} {:14} {:5} {:5} {:10} {:7} {:8.2f} {:7.2f} {:7.2f} {:8.1f}\n", pieces, queue, efforts.size(),
                   won, impossible, given_up(), millions(efforts[efforts.size() / 2]), millions(efforts.back()),
                   longest_seconds, longest_slice_seconds * 1e3);
        std::fflush(stdout);
    }
};

Rules rules_for(RoomSize box) {
    Rules rules = formats::find_preset("starter")->rules;
    rules.size = {box.width, box.depth, room_height};
    rules.live.kill = {false, false, false};
    rules.goal = {GoalKind::Fill, box.height};
    return rules;
}

Setup setup_for(const Rules& rules, test::BoxCutter& cutter, Queue queue, Rng& rng) {
    const bool shuffled = queue >= Queue::Shuffled;
    std::vector<test::Cut> cuts = cutter.cut(rng);
    while (!shuffled && !put_in_order(cuts, rules, queue != Queue::Drops, rng)) cuts = cutter.cut(rng);
    Setup setup{rules};
    for (const test::Cut& cut : cuts) setup.queue.push_back(*cut.piece);
    if (shuffled) rng.shuffle(setup.queue);
    if (queue == Queue::Hold) test::scramble_for_a_hold(setup.queue, rng);
    setup.rules.hold = queue == Queue::Hold || queue == Queue::ShuffledWithHold;
    setup.rules.piece_limit = static_cast<int>(cuts.size());
    return setup;
}

bool measure(const Kind& kind, Queue queue, int cuts) {
    std::vector<PieceDefinition> fives = formats::find_piece_set("pentacubes")->pieces;
    if (kind.flat) fives.resize(flat_pentacubes);
    const std::vector<PieceDefinition>& fours = formats::find_piece_set("tetracubes")->pieces;
    Row row;
    Rng rng(static_cast<std::uint64_t>(queue), Stream::Bot);
    for (const RoomSize box : boxes) {
        const bool cubic = box.width == box.depth;
        // The straight one of the twelve flat pieces is too long for it.
        if (cubic && kind.flat && !kind.repeats) continue;
        const Rules rules = rules_for(box);
        test::BoxCutter cutter(rules.size, box.height, {{&fives, 12}, {&fours, cubic ? 1 : 0}}, kind.repeats);
        // As many of the cube as of the other box.
        for (int i = 0; i < (cubic ? 6 : 1) * cuts; ++i) row.solve(Game(setup_for(rules, cutter, queue, rng)));
    }
    row.print(kind.name, queue_names[static_cast<std::size_t>(queue)]);
    return row.given_up() == 0 && (queue >= Queue::Shuffled || row.impossible == 0);
}

// Anywhere in the box where it covers no gap, since those are the dead ends that are hardest to see.
bot::Commands tidy_move(const Game& game, Rng& rng) {
    const bot::MoveTable piece(game.shape(game.piece()->shape), game.rules().size, game.rules().kicks);
    bot::MoveGenerator generator;
    generator.start(game.grid(), piece, game.piece()->pose);
    bot::Nodes budget = bot::unlimited;
    generator.advance(budget);
    std::vector<bot::Placement> places = generator.placements();
    rng.shuffle(places);
    const auto tidy = std::find_if(places.begin(), places.end(), [&](const bot::Placement& place) {
        return place.corner.y + place.form->size.y <= game.rules().goal.count &&
               std::all_of(place.form->posts.begin(), place.form->posts.end(), [&](const bot::Post& post) {
                   const Column column = game.grid().column(place.corner.x + post.x, place.corner.z + post.z);
                   return covered_holes(column | post.cubes << place.corner.y) == 0;
               });
    });
    return tidy == places.end() ? bot::Commands{} : bot::find_route(game, tidy->cells()).value_or(bot::Commands{});
}

// A player who takes one hint in three, and otherwise plays tidily for as long as that is possible.
bool measure_hints(const formats::Puzzle& puzzle, int attempts) {
    Row row;
    Rng rng(1, Stream::Bot);
    const Game start(puzzle.script.setup);
    const bot::Solution first = row.solve(start);
    for (int i = 0; i < attempts; ++i) {
        Game game = start;
        for (bot::Solution hint = first;; hint = row.solve(game)) {
            const bool follows = !hint.moves.empty() && rng.below(3) == 0;
            const bot::Commands move = follows ? hint.moves.front().commands : tidy_move(game, rng);
            for (const Command command : move) game.apply(command);
            if (move.empty() || game.ended()) break;
        }
    }
    row.print(puzzle.name, "hints");
    return row.given_up() == 0;
}

}  // namespace
}  // namespace roomfall::bench

int main(int count, char** words) {
    using namespace roomfall::bench;
    // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): what is not a number is 0, which is refused.
    const int cuts = count > 1 ? std::atoi(words[1]) : default_cuts;
    if (cuts <= 0) {
        fmt::print(stderr, "the number of cuts must be 1 or more\n");
        return 2;
    }
    fmt::print("{:21} {:14} {:>5} {:>5} {:>10} {:>7} {:>8} {:>7} {:>7} {:>8}\n", "pieces", "queue", "asked", "won",
               "impossible", "gave up", "median M", "worst M", "worst s", "slice ms");
    bool settled = true;
    for (const Kind& kind : kinds) {
        for (std::size_t queue = 0; queue < queue_names.size(); ++queue) {
            settled = measure(kind, static_cast<Queue>(queue), cuts) && settled;
        }
    }
    for (const roomfall::formats::Puzzle& puzzle : roomfall::formats::built_in_puzzles()) {
        if (puzzle.script.setup.queue.size() >= 12) settled = measure_hints(puzzle, attempts_a_cut * cuts) && settled;
    }
    return settled ? 0 : 1;
}
