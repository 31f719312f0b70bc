// The bot and the solver under the rules of Marathon, the Journey and the modern flat game.
#include "formats/journey.hpp"

#include <gmock/gmock.h>

#include "bot/games.hpp"
#include "bot/player.hpp"
#include "bot/review.hpp"
#include "bot/solver.hpp"
#include "support/results.hpp"

namespace roomfall::test {
namespace {

void apply_all(Game& game, const bot::Commands& commands) {
    for (const Command command : commands) game.apply(command);
    while (game.status() == Status::Erasing) game.tick();
}

bot::Solution solution_of(const Game& game) {
    bot::Solver solver;
    solver.start(game);
    solver.think(bot::unlimited);
    return solver.solution();
}

class EachStage : public testing::TestWithParam<std::size_t> {
protected:
    const formats::RulesFile& stage = formats::journey()[GetParam()].file;
};

TEST_P(EachStage, IsWonByThePacedBot) {
    SCOPED_TRACE(stage.name);
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= 3 && wins == 0; ++seed) {
        Game game(stage.setup(seed));
        bot::Player player(4);
        play_until(game, player, 600);
        wins += game.win() != nullptr ? 1 : 0;
    }
    EXPECT_EQ(wins, 1);
}

TEST_P(EachStage, HasMarksALockLimitAndADemoThatShowsItsGoal) {
    SCOPED_TRACE(stage.name);
    EXPECT_TRUE(stage.is_stage() && stage.rules.goal.set() && stage.rules.lock_limit > 0);
    EXPECT_LT(stage.marks.value().gold, stage.marks.value().silver);

    roomfall::Setup setup = stage.setup(1);
    setup.rules.gravity = false;
    Game game(setup);
    for (const Command command : stage.demo) {
        EXPECT_TRUE(game.allows(command)) << name_of(command) << " at piece " << game.tally().placed;
        apply_all(game, {command});
    }
    EXPECT_GT(game.progress().done, 0);
    EXPECT_FALSE(game.ended());
}

INSTANTIATE_TEST_SUITE_P(Journey, EachStage, testing::Range<std::size_t>(0, formats::journey().size()));

TEST(Journey, HasSixWorldsInOrderAndEndsInTheLargeRoom) {
    const std::vector<formats::JourneyStage>& stages = formats::journey();
    ASSERT_GE(stages.size(), 30U);
    EXPECT_TRUE(std::is_sorted(stages.begin(), stages.end(),
                               [](const auto& a, const auto& b) { return a.file.name < b.file.name; }));
    EXPECT_EQ(stages.back().world, 5);
    EXPECT_EQ(stages.back().file.rules.size, formats::default_preset().rules.size);
}

TEST(Solver, FindsTheJourneysFirstTuckAndChain) {
    for (const formats::JourneyStage& stage : formats::journey()) {
        roomfall::Setup setup = stage.file.setup(1);
        if (setup.rules.goal.kind != GoalKind::Tuck && setup.rules.goal.kind != GoalKind::Chains) continue;
        setup.rules.goal.count = 2;
        Game game(setup);
        for (const bot::Plan& move : solution_of(game).moves) apply_all(game, move.commands);
        EXPECT_EQ(game.status(), Status::Won) << stage.file.name;
    }
}

TEST(Solver, UsesAFreezeWhereOnlyThatMakesAPlane) {
    roomfall::Setup setup = setup_of({3, 3, 6}, bar(3));
    setup.rules.live = {{.x = true, .z = true, .plane = true}, EraseOrder::Together};
    setup.rules.goal = {GoalKind::Planes, 1};
    setup.rules.piece_limit = 4;
    EXPECT_EQ(solution_of(Game(setup)).verdict, bot::Solved::Impossible);
    setup.rules.freeze_cubes = 3;
    Game game(setup);
    for (const bot::Plan& move : solution_of(game).moves) apply_all(game, move.commands);
    EXPECT_EQ(game.status(), Status::Won);
}

TEST(Marathon, TheBotBuildsPlanesInItsFreezes) {
    Game game(preset_setup("marathon"));
    bot::Search search(bot::skill_of(4));
    play_until(game, search, 120);
    EXPECT_GE(game.feats().freezes, 2);
    EXPECT_GE(game.tally().erased.plane, 2);
}

TEST(Player, NeverStallsOnAPieceThatKicksCanLift) {
    for (const auto& [level, seed] : {std::pair(1, 15), {2, 20}}) {
        Game game(preset_setup("standard-2d", seed));
        bot::Player player(level);
        Tick placed_at = 0;
        for (std::int64_t placed = 0; placed < 120 && !game.ended(); game.tick()) {
            for (const Command command : player.commands(game)) game.apply(command);
            if (std::exchange(placed, game.tally().placed) != game.tally().placed) placed_at = game.ticks();
            ASSERT_LT(game.ticks() - placed_at, 60 * ticks_per_second);
        }
    }
}

TEST(Versus, TheBotErasesAtOnceWhenLayersWouldOtherwiseBuryIt) {
    roomfall::Setup setup = preset_setup("standard-2d");
    setup.versus = true;
    setup.rules.hold = false;
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < (y < 1 ? 9 : 6); ++x) setup.cubes.push_back({x, y, 0});
    }
    for (int y = 8; y < 17; ++y) setup.cubes.push_back({0, y, 0});
    setup.queue = {*std::find_if(setup.rules.pieces.pieces.begin(), setup.rules.pieces.pieces.end(),
                                 [](const auto& piece) { return piece.name == "I"; })};
    setup.rules.gravity = false;
    Game game(setup);
    game.threaten(4);
    let_pass(game, Siege::warning_ticks + 1);
    apply_all(game, plan_for(game).commands);
    EXPECT_EQ(game.tally().erased.x, 1);
    EXPECT_LT(game.siege().threatening(), 4);
}

TEST(Modern2d, ATSpinTripleIsWorth1600AndItsSoftDrop) {
    roomfall::Setup setup = preset_setup("modern-2d");
    setup.cubes = drawn({"...##.....", "...#......", "####.#####", "####..####", "####.#####"});
    setup.queue = {*std::find_if(setup.rules.pieces.pieces.begin(), setup.rules.pieces.pieces.end(),
                                 [](const auto& piece) { return piece.name == "T"; })};
    Game game(setup);
    apply_all(game, {Command::XPlus, Command::XPlus, Command::XPlus});
    int layers = 0;
    for (; game.allows(Command::Down); ++layers) game.apply(Command::Down);
    apply_all(game, {Command::XMinus, Command::XMinus, Command::TurnZMinus});
    game.apply(Command::Drop);
    EXPECT_EQ(game.tally().score, 1600 + layers);
    EXPECT_EQ(game.status(), Status::Playing) << "there is no wait";
}

}  // namespace
}  // namespace roomfall::test
