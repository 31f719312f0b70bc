#include <gmock/gmock.h>

#include "core/wave.hpp"
#include "support/positions.hpp"

namespace roomfall::test {
namespace {

using enum Command;

// Bars of three in a room of 3 by 3. Each erases a line as it lands, and the first charges a Freeze.
roomfall::Setup freezing(int pieces = 12) {
    roomfall::Setup setup = setup_of({3, 3, 6}, bar(3));
    setup.rules.live = {{.x = true, .z = true, .plane = true}, EraseOrder::Together, Scoring::Arcade};
    setup.rules.freeze_cubes = 3;
    setup.rules.freeze_pieces = pieces;
    return setup;
}

Game frozen(roomfall::Setup setup) {
    Game game(std::move(setup));
    drop_and_settle(game);
    game.apply(Freeze);
    return game;
}

void fill_a_layer(Game& game) { play(game, {ZMinus, Drop, Drop, ZPlus, Drop}); }

void wait_out(Game& game) {
    while (game.status() == Status::Erasing) game.tick();
}

TEST(Freeze, DoesNothingUntilItIsChargedAndTheChargeStopsThere) {
    roomfall::Setup setup = freezing();
    setup.rules.freeze_cubes = 5;
    Game game(setup);
    drop_and_settle(game);
    const Game before = game;
    game.apply(Freeze);
    EXPECT_EQ(game, before);
    EXPECT_EQ(game.freeze().charge, 3);
    EXPECT_EQ(all_of_kind<event::Charged>(drop_and_settle(game)).size(), 1U);
    EXPECT_TRUE(all_of_kind<event::Charged>(drop_and_settle(game)).empty());
    EXPECT_EQ(game.freeze().charge, 5);
}

TEST(Freeze, NothingFallsOrIsErasedButTheClockRuns) {
    Game game = frozen(freezing());
    const Cells before = game.piece_cells();
    const Tick start = game.ticks();
    let_pass(game, 600);
    EXPECT_EQ(game.piece_cells(), before);
    EXPECT_EQ(game.ticks(), start + 600);
    fill_a_layer(game);
    EXPECT_EQ(game.grid().count(), 9);
    EXPECT_EQ(game.freeze().pieces_left, 9);
    EXPECT_EQ(game.feats().combo, 1) << "combos stand";
}

TEST(Freeze, EndsAfterItsPiecesInAPlaneThatIsWorthMoreThanItsLinesAndChargesNothing) {
    roomfall::Setup setup = freezing(3);
    setup.rules.goal = {GoalKind::Units, 100};
    Game game = frozen(setup);
    const Score before = game.tally().score;
    fill_a_layer(game);
    wait_out(game);
    EXPECT_EQ(game.tally().erased, (UnitCounts{.x = 1, .plane = 1}));
    EXPECT_EQ(game.progress().done, 1 + 8) << "six lines, and a quarter more";
    EXPECT_EQ(game.tally().score - before, 9 * 70 + 20 + 1000) << "a plane, a combo and an emptied room";
    EXPECT_EQ(game.feats().attack, 5);
    EXPECT_EQ(game.freeze(), roomfall::Freeze{});
}

TEST(Freeze, ASecondCommandOrATimeLimitPutsThePieceBack) {
    for (const bool by_time : {false, true}) {
        roomfall::Setup setup = freezing();
        setup.rules.freeze_seconds = 2;
        setup.queue = {bar(3), bar(3), cube(), ell()};
        Game game = frozen(setup);
        play(game, {Drop, XMinus});
        by_time ? let_pass(game, 2 * ticks_per_second) : game.apply(Freeze);
        ASSERT_EQ(game.status(), Status::Erasing);
        wait_out(game);
        EXPECT_EQ(game.shape(game.piece()->shape).name, "cube");
        EXPECT_EQ(game.piece()->pose, game.shape(game.piece()->shape).spawn);
    }
}

TEST(Freeze, ALockThatWouldLoseEndsItAndTheGameIsJudgedAfterTheWaves) {
    Game game = frozen(freezing());
    while (game.freeze().on()) game.apply(Drop);
    EXPECT_EQ(game.grid().top(), 6);
    wait_out(game);
    EXPECT_EQ(game.status(), Status::Playing);
    EXPECT_EQ(game.tally().erased.x, 7);
}

TEST(Freeze, WhatItHoldsCountsWhenTheGamesTimeRunsOut) {
    roomfall::Setup setup = freezing();
    setup.rules.time_limit = 1;
    setup.rules.goal = {GoalKind::Planes, 1};
    Game game = frozen(setup);
    fill_a_layer(game);
    let_pass(game, 2 * ticks_per_second);
    EXPECT_EQ(game.status(), Status::Won);
}

TEST(Freeze, NoLayerRises) {
    Game game = frozen(freezing());
    game.threaten(1);
    let_pass(game, Siege::warning_ticks + 1);
    EXPECT_TRUE(all_of_kind<event::Rose>(play(game, {TurnZPlus, Drop})).empty());
    EXPECT_EQ(game.siege().threatening(), 1);
}

}  // namespace
}  // namespace roomfall::test
