#include <gtest/gtest.h>

#include <map>
#include <set>

#include "bot/outcome.hpp"
#include "bot/pruning.hpp"
#include "bot/solver.hpp"
#include "formats/puzzles.hpp"
#include "games.hpp"
#include "solving.hpp"

namespace roomfall::test {
namespace {

using bot::Solution;
using bot::Solved;

Cells stack_for(const Rules& rules, Rng& rng) {
    const RoomSize size = rules.size;
    const GoalKind goal = rules.goal.kind;
    if (goal == GoalKind::Fill || goal == GoalKind::Chain || rng.below(3) == 0) {
        Cells stack;
        const int layers = goal == GoalKind::Chain ? 3 : 1 + rng.below(2);
        const int gap_percent = goal == GoalKind::Chain ? 35 : rng.below(2) * 10;
        for (int node = 0; node < layers * size.columns(); ++node) {
            if (rng.below(100) < gap_percent) continue;
            stack.push_back({node % size.width, node / size.columns(), node / size.width % size.depth});
        }
        return stack;
    }
    Grid lines(size);
    for (int count = 1 + rng.below(3); count > 0; --count) {
        const int y = rng.below(3) / 2;
        const int x = rng.below(size.width);
        const int z = rng.below(size.depth);
        const bool along_x = size.one_deep() || rng.below(2) == 0;
        for (int i = 0; i < (along_x ? size.width : size.depth); ++i) lines.fill({along_x ? i : x, y, along_x ? z : i});
    }
    return lines.cells();
}

Setup small_puzzle(GoalKind goal, Rng& rng) {
    const auto chance = [&](int in) { return rng.below(in) == 0; };
    const bool two_ways = goal == GoalKind::Cross || goal == GoalKind::Chain ? !chance(8) : chance(3);
    const bool flat = !two_ways && chance(2);
    Setup setup = setup_of({3, flat ? 1 : 3});
    Rules& rules = setup.rules;
    rules.size.width += flat ? rng.below(2) : rng.below(4) / 3;
    rules.size.height = 4 + rng.below(2);
    rules.size.headroom = rng.below(2);
    rules.live.kill.x = two_ways || !chance(3);
    rules.live.kill.z = two_ways || (!flat && !rules.live.kill.x && chance(2));
    rules.live.kill.plane = chance(2);
    if (goal == GoalKind::Fill && !chance(8)) rules.live.kill = {false, false, false};
    rules.live.erase_order = chance(3) ? EraseOrder::InTurn : EraseOrder::Together;
    rules.live.scoring = static_cast<Scoring>(rng.below(3));
    rules.speed_up = static_cast<SpeedUp>(rng.below(3));
    rules.speed_steps = {3, 6, 20};
    rules.top_out = chance(2) ? TopOut::Layer : TopOut::Blocked;
    rules.kicks = !chance(4);
    rules.hold = chance(2);
    rules.fade_ticks = 30 * rng.below(3);
    rules.time_limit = chance(3) ? 1 : 0;
    rules.goal = {goal};
    rules.piece_limit = flat ? 3 : 2;
    setup.cubes = stack_for(rules, rng);
    for (int i = 0; i < rules.piece_limit; ++i) setup.queue.push_back(carve_piece(setup.cubes, 1 + rng.below(3), rng));
    rng.shuffle(setup.queue);
    return setup;
}

// Each goal is raised until it is just out of reach, which is where a bound that is too strict would show.
TEST(Solver, AgreesWithAPlainSearchOfSmallPuzzles) {
    constexpr int puzzles_of_each_goal = 6;
    Rng rng(1, Stream::Bot);
    for (auto goal = static_cast<int>(GoalKind::Units); goal <= static_cast<int>(GoalKind::Fill); ++goal) {
        std::map<Solved, int> verdicts;
        for (int puzzle = 0; puzzle < puzzles_of_each_goal; ++puzzle) {
            SCOPED_TRACE(testing::Message() << "goal " << goal << ", puzzle " << puzzle);
            roomfall::Setup setup = small_puzzle(static_cast<GoalKind>(goal), rng);
            const auto opening = static_cast<Command>(rng.below(static_cast<int>(command_names.size())));
            for (Goal& wanted = setup.rules.goal;;) {
                Game game(setup);
                game.apply(opening);
                const Solution solution = solved(game);
                ++verdicts[solution.verdict];
                if (solution.verdict != Solved::Found) {
                    ASSERT_FALSE(plainly_winnable(after_commands(game, {}), setup.rules.piece_limit));
                    break;
                }
                const Game end = after_solution(game, solution);
                ASSERT_EQ(end.status(), Status::Won);
                const auto pieces = static_cast<int>(solution.moves.size());
                ASSERT_FALSE(pieces > 0 && plainly_winnable(after_commands(game, {}), pieces - 1)) << "not shortest";
                if (!wanted.counted()) break;
                wanted.count =
                    1 + (wanted.kind == GoalKind::Fill ? wanted.count : static_cast<int>(end.progress().done));
            }
        }
        EXPECT_GT(verdicts[Solved::Found], 0) << "goal " << goal;
        EXPECT_GT(verdicts[Solved::Impossible], 0) << "goal " << goal;
        EXPECT_EQ(verdicts[Solved::GaveUp], 0) << "goal " << goal;
    }
}

// The fewest pieces that win, by a search with no bounds. Wherever there is a win, it checks that the bounds allow it.
std::optional<int> pieces_to_win(const bot::PuzzleProblem& problem, const bot::Situation& situation, bot::Hand hand) {
    std::optional<int> fewest;
    bot::Nodes budget = bot::unlimited;
    bot::MoveGenerator generator;
    bot::Situation after;
    for (const std::optional<bot::Hand>& playing : {std::optional(hand), problem.after_hold(hand)}) {
        if (!playing || !bot::can_appear(situation.grid, problem.move_table(playing->piece).shape())) break;
        const bot::MoveTable& piece = problem.move_table(playing->piece);
        const std::optional<bot::Hand> next = problem.after_lock(*playing);
        generator.start(situation.grid, piece, piece.shape().spawn);
        generator.advance(budget);
        for (const bot::Placement& placement : generator.placements()) {
            after = situation;
            const bot::Fate fate = problem.place(after, placement, bot::Freezing::Leave, next);
            if (fate == bot::Fate::Won) fewest = 1;
            if (fate != bot::Fate::Open || !next || fewest == 1) continue;
            const std::optional<int> more = pieces_to_win(problem, after, *next);
            if (more) fewest = std::min(fewest.value_or(bot::max_horizon), 1 + *more);
        }
    }
    EXPECT_TRUE(!fewest || may_reach_goal(problem, situation, problem.supply(hand, *fewest), budget));
    return fewest;
}

TEST(Solver, NeverPrunesAPositionThatCanBeWon) {
    std::set<GoalKind> tried;
    int wins = 0;
    Rng rng(2, Stream::Bot);
    for (int puzzle = 0; puzzle < 450; ++puzzle) {
        SCOPED_TRACE(testing::Message() << "puzzle " << puzzle);
        const auto goal = static_cast<GoalKind>(1 + puzzle % static_cast<int>(GoalKind::Fill));
        roomfall::Setup setup = small_puzzle(goal, rng);
        for (Goal& wanted = setup.rules.goal; wanted.count < 5; ++wanted.count) {
            const Game game(setup);
            if (game.ended()) break;
            const bot::PuzzleProblem problem(game);
            const bool winnable = pieces_to_win(problem, problem.first_situation(), problem.first_hand()).has_value();
            if (winnable) tried.insert(goal);
            wins += winnable ? 1 : 0;
            if (!winnable || !wanted.counted() || goal == GoalKind::Points) break;
        }
    }
    EXPECT_EQ(tried.size(), static_cast<std::size_t>(GoalKind::Fill)) << "each kind of goal must have had a win";
    EXPECT_GT(wins, 100);
}

TEST(Solver, GivesTheSameAnswerInSlicesOfAnySize) {
    const Game game(built_in("soma-cube"));
    const Solution whole = solved(game);
    EXPECT_EQ(whole.moves.size(), 7U);
    for (const bot::Nodes slice : {1, 77, 5000}) EXPECT_EQ(solved(game, bot::default_solver_limit, slice), whole);
}

TEST(Solver, ProvesThatTheSomaCubeCannotHaveTheTInTheMiddleOfItsFloor) {
    roomfall::Setup setup = built_in("soma-cube");
    std::stable_partition(setup.queue.begin(), setup.queue.end(), [](const auto& piece) { return piece.name == "T"; });
    const Game start(setup);
    const Cells middle{{0, 0, 1}, {1, 0, 1}, {2, 0, 1}, {1, 0, 2}};
    EXPECT_EQ(solved(start).verdict, Solved::Found);
    EXPECT_EQ(solved(after_commands(start, bot::find_route(start, middle).value())).verdict, Solved::Impossible);
}

TEST(Solver, StartsFromWhereThePieceIs) {
    Game game(built_in("mind-the-gap"));
    play(game, {Command::ZPlus, Command::XMinus, Command::Down, Command::Down});
    EXPECT_EQ(after_solution(game, solved(game)).status(), Status::Won);

    // Down a shaft, with no way back up.
    roomfall::Setup shaft = setup_of({4, 1, 6}, cube(), drawn({"#.#.", "#.#.", "###."}));
    shaft.rules.goal = {GoalKind::Units};
    shaft.rules.piece_limit = 1;
    Game fallen(shaft);
    EXPECT_EQ(solved(fallen).verdict, Solved::Found);
    play(fallen, {Command::Down, Command::Down, Command::Down});
    EXPECT_EQ(solved(fallen).verdict, Solved::Impossible);
}

TEST(Solver, CountsTheFadesAgainstATimeLimit) {
    roomfall::Setup setup = setup_of({3, 1, 6}, bar(3));
    setup.rules.goal = {GoalKind::Units, 3};
    setup.rules.piece_limit = 3;
    setup.rules.time_limit = 1;
    setup.rules.fade_ticks = 60;
    // Only three bars on end erase their lines in one wave.
    const Solution solution = solved(Game(setup));
    const Game end = after_solution(Game(setup), solution);
    EXPECT_EQ(end.status(), Status::Won);
    EXPECT_EQ(end.feats().most_at_once, 3);
}

TEST(Solver, WithNoPieceLimitWinsALongGameOrGivesUp) {
    roomfall::Setup setup = preset_setup("standard-2d");
    setup.rules.goal = {GoalKind::Units, 20};
    EXPECT_EQ(after_solution(Game(setup), solved(Game(setup), 1'000'000)).status(), Status::Won);
    setup.rules.goal = {GoalKind::Chain, 2};
    EXPECT_EQ(solved(Game(setup), 20'000), Solution{Solved::GaveUp});
}

TEST(Solver, WithNoPieceLimitSeesThatEveryLineLoses) {
    roomfall::Setup setup = setup_of({3, 1, 4}, {"O", {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {1, 1, 0}}});
    setup.rules.goal = {GoalKind::Units};
    EXPECT_EQ(solved(Game(setup)).verdict, Solved::Impossible);
}

TEST(Solver, KeepsToItsSlicesAndItsLimitInTheLargestRoom) {
    roomfall::Setup setup = preset_setup("cross");
    setup.rules.size = {32, 32, 60};
    setup.rules.goal = {GoalKind::Tuck, 30};
    setup.rules.piece_limit = 40;
    Rng rng(1, Stream::Bot);
    setup.cubes = ragged_stack(setup.rules.size, 30, 15, rng);
    constexpr bot::Nodes limit = 100'000;
    bot::Solver solver;
    solver.start(Game(setup), limit);
    for (bot::Nodes before = 0; !solver.think(bot::frame_slice); before = solver.spent()) {
        ASSERT_LT(solver.spent() - before, 4 * bot::frame_slice);
    }
    EXPECT_EQ(solver.solution().verdict, Solved::GaveUp);
    EXPECT_LT(solver.spent(), limit + 4 * bot::frame_slice);
}

TEST(Solver, AnswersForAGameThatHasEnded) {
    const Game start(built_in("mind-the-gap"));
    EXPECT_EQ(solved(after_solution(start, solved(start))), Solution{Solved::Found});
    EXPECT_EQ(solved(after_commands(start, {Command::Drop})), Solution{Solved::Impossible});
}

TEST(Puzzles, EachHasItsWordsAFixedQueueAndNoHurry) {
    std::set<std::string> names;
    for (const auto& [name, script] : formats::built_in_puzzles()) {
        SCOPED_TRACE(name);
        const Rules& rules = script.setup.rules;
        const formats::RulesLook& preset = formats::find_preset(script.preset)->look;
        EXPECT_TRUE(names.insert(name).second);
        EXPECT_TRUE(script.is_puzzle());
        EXPECT_TRUE(script.steps.empty());
        EXPECT_NE(script.look.title, preset.title);
        EXPECT_NE(script.look.blurb, preset.blurb);
        EXPECT_EQ(rules.piece_limit, std::ssize(script.setup.queue));
        EXPECT_GE(rules.preview, std::min(rules.piece_limit - 1, limits::preview.high));
        EXPECT_FALSE(rules.gravity);
        EXPECT_FALSE(find_erasure(Game(script.setup).grid(), rules.live.kill, rules.live.erase_order));
    }
    EXPECT_GE(names.size(), 30U);
}

TEST(Puzzles, NoneIsWonByDroppingThePiecesWhereTheyAppear) {
    for (const auto& [name, script] : formats::built_in_puzzles()) {
        Game game(script.setup);
        while (!game.ended()) drop_and_settle(game);
        EXPECT_EQ(game.status(), Status::Over) << name;
    }
}

TEST(Puzzles, OneThatAllowsAHoldNeedsIt) {
    int holding = 0;
    for (const auto& [name, script] : formats::built_in_puzzles()) {
        roomfall::Setup setup = script.setup;
        // In a box of many pieces, the hold is there to forgive a little.
        if (!std::exchange(setup.rules.hold, false) || setup.queue.size() >= 12) continue;
        ++holding;
        EXPECT_EQ(solved(Game(setup)).verdict, Solved::Impossible) << name;
    }
    EXPECT_GT(holding, 0);
}

}  // namespace
}  // namespace roomfall::test
