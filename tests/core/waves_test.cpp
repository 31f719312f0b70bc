#include <gmock/gmock.h>

#include "support/positions.hpp"

namespace roomfall::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr RoomSize tiny{3, 3, 6};
constexpr KillModes lines{.x = true, .z = true};
constexpr KillModes everything{.x = true, .z = true, .plane = true};

// The dropped cube completes an X-line, and the cube that sinks into it completes a Z-line.
roomfall::Setup chain_setup() {
    roomfall::Setup setup = setup_of(tiny, cube(), drawn({"... #.. ...", "#.. #.# #.."}));
    setup.rules.live.kill = lines;
    return setup;
}

roomfall::Setup line_setup() { return setup_of({3, 1, 6}, cube(), drawn({"#.#", "#.#", "#.#"})); }

void change(Game& game, void (*edit)(LiveRules&)) {
    LiveRules live = game.live();
    edit(live);
    game.change_rules(live);
}

TEST(Erasure, CrossingLinesShareTheirCommonCubeTogetherAndXGoesFirstInTurn) {
    const Grid grid = grid_of(tiny, drawn({".#. ### .#."}));
    const Erasure together = find_erasure(grid, lines, EraseOrder::Together).value();
    EXPECT_EQ(together.cubes, grid);
    EXPECT_TRUE(together.has_cross());
    const Erasure in_turn = find_erasure(grid, lines, EraseOrder::InTurn).value();
    EXPECT_THAT(in_turn.units, ElementsAre(Unit{UnitKind::XLine, 0, 1}));
    EXPECT_FALSE(in_turn.has_cross());
}

TEST(Erasure, LinesInsideAnErasedPlaneAreNotCounted) {
    const Grid grid = grid_of(tiny, drawn({"### ... ...", "### ### ###"}));
    EXPECT_THAT(find_erasure(grid, everything, EraseOrder::Together).value().units,
                ElementsAre(Unit{UnitKind::XLine, 1, 0}, Unit{UnitKind::Plane, 0}));
    EXPECT_EQ(find_erasure(grid, {.x = false}, EraseOrder::Together), std::nullopt);
}

TEST(Erasure, CubesSinkByWhatWasErasedUnderThemAndGapsStay) {
    Game game(setup_of({3, 1, 6}, cube(), drawn({"#..", "...", "..#", "#.#"})));
    drop_and_settle(game);
    EXPECT_EQ(sorted(game.grid().cells()), drawn({"#..", "...", "..#"}));
}

TEST(Erasure, TheTopLayerOfTheTallestRoomErasesAndSinks) {
    Grid grid = grid_of({3, 1, 60, 4}, {{0, 63, 0}, {1, 63, 0}, {2, 63, 0}, {0, 62, 0}});
    grid.erase(find_erasure(grid, {}, EraseOrder::InTurn).value().cubes);
    EXPECT_THAT(grid.cells(), ElementsAre(Cell{0, 62, 0}));
    EXPECT_EQ(without_layers(layer_bit(63) | 1, 1), layer_bit(62));
    EXPECT_EQ(covered_holes(layer_bit(63)), layers_below(63));

    Game game(setup_of({32, 32, 60, 4}));
    EXPECT_EQ(all_of_kind<event::Locked>(game.apply(Command::Drop)).at(0).fall, 63);
}

TEST(Fade, AlphaRunsFromOneToZeroWithNoPieceInPlay) {
    Game game(line_setup());
    EXPECT_EQ(all_of_kind<event::Completed>(game.apply(Command::Drop)).size(), 1U);
    EXPECT_EQ(game.fade_alpha(), 1);
    let_pass(game, 5);
    EXPECT_DOUBLE_EQ(game.fade_alpha(), 0.75);
    EXPECT_THAT(play(game, {Command::Drop, Command::Hold, Command::XPlus}), IsEmpty());
    let_pass(game, 14);
    EXPECT_DOUBLE_EQ(game.fade_alpha(1), 0);
    EXPECT_EQ(game.grid().count(), 7);
    EXPECT_EQ(game.tally().score, 0);

    EXPECT_EQ(all_of_kind<event::Erased>(game.tick()).at(0).points, 5);
    EXPECT_EQ(game.status(), Status::Playing);
    EXPECT_EQ(game.fade_alpha(), 1);
}

TEST(Waves, ASecondWaveIsAChainWithAFadeOfItsOwn) {
    roomfall::Setup setup = chain_setup();
    setup.rules.live.scoring = Scoring::Chain;
    Game game(setup);
    const auto waves = all_of_kind<event::Erased>(drop_and_settle(game));
    ASSERT_EQ(waves.size(), 2U);
    EXPECT_EQ(waves[1].wave, 2);
    EXPECT_EQ(game.tally().score, 3 + 3 * 2);
    EXPECT_EQ(game.tally().erased, (UnitCounts{.x = 1, .z = 1}));
    EXPECT_EQ(game.tally().best_chain, 2);
    EXPECT_EQ(game.ticks(), 40);
}

TEST(Waves, WithNoFadeAWholeChainRunsAtOnceAndInOrder) {
    roomfall::Setup setup = chain_setup();
    setup.rules.fade_ticks = 0;
    using testing::_;
    using testing::VariantWith;
    EXPECT_THAT(
        Game(setup).apply(Command::Drop),
        ElementsAre(VariantWith<event::Locked>(_), VariantWith<event::Completed>(_), VariantWith<event::Erased>(_),
                    VariantWith<event::Completed>(_), VariantWith<event::Erased>(_), VariantWith<event::Appeared>(_)));
}

TEST(Scoring, EachKindFollowsItsFormula) {
    const WaveSize wave{.units = 2, .cubes = 9, .number = 3, .speed = 4};
    EXPECT_EQ(wave_points(wave, Scoring::Speed, {1}), 40);
    EXPECT_EQ(wave_points(wave, Scoring::Chain, {1}), 216);
    EXPECT_EQ(wave_points(wave, Scoring::Table, {10, 30, 70}), 30);
    EXPECT_EQ(wave_points({.units = 5}, Scoring::Table, {10, 30, 70}), 116);
    EXPECT_EQ(wave_points({.units = 64}, Scoring::Table, {1'000'000'000}), 64'000'000'000);
}

TEST(Scoring, AWaveScoresAtTheSpeedThatHeldWhenItWasFound) {
    Game game(line_setup());
    game.apply(Command::Drop);
    change(game, [](LiveRules& live) { live.speed = 10; });
    let_pass(game, 20);
    EXPECT_EQ(game.tally().score, 5);
}

TEST(TopOut, ACubeInTheTopLayerLosesButOnlyAfterErasure) {
    Game lost(setup_of({3, 1, 4}, cube(), drawn({".#.", "...", "..."})));
    const auto losses = all_of_kind<event::Lost>(lost.apply(Command::Drop));
    EXPECT_THAT(losses, ElementsAre(event::Lost{Loss::TopLayer, {{1, 3, 0}}}));
    const Game at_the_end = lost;
    EXPECT_THAT(lost.tick(), IsEmpty());
    change(lost, [](LiveRules& live) { live.speed = 2; });
    EXPECT_EQ(lost, at_the_end);

    Game saved(setup_of({3, 1, 4}, cube(), drawn({"#.#", ".#.", "...", "..."})));
    drop_and_settle(saved);
    EXPECT_EQ(saved.status(), Status::Playing);
}

TEST(TopOut, BlockedLosesOnlyWhenAPieceLocksWhollyAboveAndErasesNothing) {
    const auto status_after_drop = [](const Cells& cubes) {
        roomfall::Setup setup = setup_of({3, 1, 4, 4}, bar(2, Axis::Y), cubes);
        setup.rules.top_out = TopOut::Blocked;
        Game game(setup);
        drop_and_settle(game);
        return game.status();
    };
    EXPECT_EQ(status_after_drop({{1, 3, 0}}), Status::Over);
    EXPECT_EQ(status_after_drop({{1, 2, 0}}), Status::Playing);
    EXPECT_EQ(status_after_drop({{1, 3, 0}, {0, 4, 0}, {2, 4, 0}}), Status::Playing);
}

TEST(TopOut, ANewPieceThatDoesNotFitLosesAndNamesTheCubesInItsWay) {
    roomfall::Setup setup = setup_of({3, 1, 4}, bar(3), {{0, 3, 0}});
    setup.queue = {cube()};
    Game game(setup);
    EXPECT_THAT(all_of_kind<event::Lost>(game.apply(Command::Hold)),
                ElementsAre(event::Lost{Loss::NoRoom, {{0, 3, 0}}}));
}

std::vector<int> speeds_over_three_lines(SpeedUp by, std::vector<int> steps, int first_speed = 1) {
    roomfall::Setup setup = line_setup();
    setup.rules.speed_up = by;
    setup.rules.speed_steps = std::move(steps);
    setup.rules.fall_ticks = {30, 20, 10, 5};
    setup.rules.live.speed = first_speed;
    Game game(setup);
    std::vector<int> speeds;
    for (int line = 0; line < 3; ++line) {
        const int before = game.live().speed;
        const bool told = !all_of_kind<event::SpedUp>(drop_and_settle(game)).empty();
        EXPECT_EQ(told, game.live().speed != before);
        speeds.push_back(game.live().speed);
    }
    EXPECT_EQ(game.ranked_rules(), setup.rules.live);
    return speeds;
}

TEST(SpeedUp, ReachingTheNthThresholdLiftsTheSpeedToAtLeastOneMore) {
    EXPECT_THAT(speeds_over_three_lines(SpeedUp::Cubes, {4, 9}), ElementsAre(1, 2, 3));
    EXPECT_THAT(speeds_over_three_lines(SpeedUp::Points, {5, 15, 31}), ElementsAre(2, 3, 3));
    EXPECT_THAT(speeds_over_three_lines(SpeedUp::Cubes, {3, 6, 9}, 3), ElementsAre(3, 3, 4));
    EXPECT_THAT(speeds_over_three_lines(SpeedUp::Cubes, {1, 2, 4, 5, 6}), ElementsAre(3, 4, 4));
    EXPECT_THAT(speeds_over_three_lines(SpeedUp::Never, {1, 2}), ElementsAre(1, 1, 1));
}

TEST(LiveRules, AModeThatIsSwitchedOnActsAtTheNextLock) {
    Game game(setup_of(tiny, cube(), drawn({"#.. #.. #.."})));
    change(game, [](LiveRules& live) { live.kill.z = true; });
    let_pass(game, 30);
    EXPECT_EQ(game.grid().count(), 3);
    drop_and_settle(game);
    EXPECT_EQ(game.tally().erased.z, 1);
}

TEST(LiveRules, AModeSwitchedOnDuringAFadeWaitsForTheNextLockToo) {
    roomfall::Setup setup = chain_setup();
    setup.rules.live.kill.z = false;
    Game game(setup);
    game.apply(Command::Drop);
    change(game, [](LiveRules& live) { live.kill.z = true; });
    let_pass(game, 20);
    EXPECT_EQ(game.status(), Status::Playing);
    drop_and_settle(game);
    EXPECT_EQ(game.tally().erased.z, 1);
}

TEST(LiveRules, AModeSwitchedOffDuringAFadeFindsNoFurtherWave) {
    Game game(chain_setup());
    game.apply(Command::Drop);
    change(game, [](LiveRules& live) { live.kill = {.x = false}; });
    let_pass(game, 40);
    EXPECT_EQ(game.tally().erased, (UnitCounts{.x = 1}));
}

TEST(LiveRules, AfterTheFirstLockOnlyRaisingTheSpeedKeepsTheTable) {
    Game game(setup_of(tiny));
    change(game, [](LiveRules& live) { live = {.kill = lines, .speed = 3}; });
    const LiveRules chosen = game.live();
    game.apply(Command::Drop);
    const auto ranked_after = [&](void (*edit)(LiveRules&)) {
        Game changed = game;
        change(changed, edit);
        return changed.ranked_rules();
    };
    EXPECT_EQ(ranked_after([](LiveRules&) {}), chosen);
    EXPECT_EQ(ranked_after([](LiveRules& live) { ++live.speed; }), chosen);
    EXPECT_EQ(ranked_after([](LiveRules& live) { --live.speed; }), std::nullopt);
    EXPECT_EQ(ranked_after([](LiveRules& live) { live.kill.plane = true; }), std::nullopt);
    EXPECT_EQ(ranked_after([](LiveRules& live) { live.erase_order = EraseOrder::Together; }), std::nullopt);

    change(game, [](LiveRules& live) { live.scoring = Scoring::Chain; });
    game.change_rules(chosen);
    EXPECT_EQ(game.ranked_rules(), std::nullopt) << "changing back does not mend it";
}

}  // namespace
}  // namespace roomfall::test
