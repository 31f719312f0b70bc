// Cuts seeded boxes into five-cube pieces, and counts those that the solver settles at its default effort.
// The argument is the number of cuts for each size of box and kind of pieces.
// Exits with 1 if it gives up on any, or fails to win one whose order can be played.

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>

#include "bot/solver.hpp"
#include "formats/pieces.hpp"
#include "formats/rules_file.hpp"
#include "support/cut_box.hpp"

namespace roomfall::bench {
namespace {

constexpr int default_cuts = 5;
constexpr int flat_pentacubes = 12;  // They come first in their set.
constexpr int room_height = 10;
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

struct Row {
    int won = 0;
    int impossible = 0;
    std::vector<bot::Nodes> efforts;
    double longest_seconds = 0;
    bot::Nodes largest_slice = 0;

    void solve(const Game& game) {
        const double start = cpu_seconds();
        bot::Solver solver;
        solver.start(game);
        for (bot::Nodes before = 0; !solver.think(bot::solver_slice); before = solver.spent()) {
            largest_slice = std::max(largest_slice, solver.spent() - before);
        }
        longest_seconds = std::max(longest_seconds, cpu_seconds() - start);
        efforts.insert(std::upper_bound(efforts.begin(), efforts.end(), solver.spent()), solver.spent());
        won += wins(game, solver.solution()) ? 1 : 0;
        impossible += solver.solution().verdict == bot::Solved::Impossible ? 1 : 0;
    }
    int count() const { return static_cast<int>(efforts.size()); }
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
    const auto millions = [](bot::Nodes nodes) { return static_cast<double>(nodes) / 1e6; };
    const int given_up = row.count() - row.won - row.impossible;
    fmt::print("{:21} {:14} {:5} {:5} {:10} {:7} {:8.2f} {:7.2f} {:7.2f} {:7}\n", kind.name,
               queue_names[static_cast<std::size_t>(queue)], row.count(), row.won, row.impossible, given_up,
               millions(row.efforts[row.efforts.size() / 2]), millions(row.efforts.back()), row.longest_seconds,
               row.largest_slice);
    std::fflush(stdout);
    return queue >= Queue::Shuffled ? given_up == 0 : row.won == row.count();
}

}  // namespace
}  // namespace roomfall::bench

int main(int count, char** words) {
    using namespace roomfall::bench;
    const int cuts = count > 1 ? std::atoi(words[1]) : default_cuts;
    if (cuts <= 0) {
        fmt::print(stderr, "the number of cuts must be 1 or more\n");
        return 2;
    }
    fmt::print("{:21} {:14} {:>5} {:>5} {:>10} {:>7} {:>8} {:>7} {:>7} {:>7}\n", "pieces", "queue", "boxes", "won",
               "impossible", "gave up", "median M", "worst M", "worst s", "slice");
    bool settled = true;
    for (const Kind& kind : kinds) {
        for (std::size_t queue = 0; queue < queue_names.size(); ++queue) {
            settled = measure(kind, static_cast<Queue>(queue), cuts) && settled;
        }
    }
    return settled ? 0 : 1;
}
