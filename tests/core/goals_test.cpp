// Goals, limits, holed layers and the edits of practice.
#include <gmock/gmock.h>

#include "core/holed_layer.hpp"
#include "support/positions.hpp"

namespace roomfall::test {
namespace {

// Single cubes appear over (1, 1) of a 3 by 3 floor, and lines count both ways.
Setup aiming_at(Goal goal, Cells cubes = {}) {
    roomfall::Setup setup = setup_of({3, 3, 6}, cube(), std::move(cubes));
    setup.rules.goal = goal;
    setup.rules.live = {.kill = {.x = true, .z = true}, .erase_order = EraseOrder::Together};
    return setup;
}

Status after_one_drop(const roomfall::Setup& setup) {
    Game game(setup);
    drop_and_settle(game);
    return game.status();
}

TEST(Goals, EachIsMetByItsFeatAndNotByLess) {
    const Cells line = drawn({"... #.# ..."});
    const Cells line_and_more = drawn({"#.. #.# ..."});
    const Cells crossing = drawn({".#. #.# .#."});
    const Cells chain = drawn({"... #.. ...", "#.. ... #..", "... #.# ..."});
    const Cells not_a_chain = drawn({"... ..# ...", "#.. ... #..", "... #.# ..."});
    const auto wins = [](Goal goal, const Cells& cubes) {
        return after_one_drop(aiming_at(goal, cubes)) == Status::Won;
    };
    EXPECT_TRUE(wins({GoalKind::Units, 2}, crossing));
    EXPECT_FALSE(wins({GoalKind::Units, 2}, line));
    EXPECT_TRUE(wins({GoalKind::Points, 5}, line));
    EXPECT_FALSE(wins({GoalKind::Points, 6}, line));
    EXPECT_TRUE(wins({GoalKind::Empty}, line));
    EXPECT_FALSE(wins({GoalKind::Empty}, line_and_more));
    EXPECT_TRUE(wins({GoalKind::Dig}, line));
    EXPECT_FALSE(wins({GoalKind::Dig}, line_and_more));
    EXPECT_TRUE(wins({GoalKind::Cross}, crossing));
    EXPECT_FALSE(wins({GoalKind::Cross}, line));
    EXPECT_TRUE(wins({GoalKind::AtOnce, 2}, crossing));
    EXPECT_FALSE(wins({GoalKind::AtOnce, 3}, crossing));
    EXPECT_TRUE(wins({GoalKind::Chain, 2}, chain));
    EXPECT_FALSE(wins({GoalKind::Chain, 2}, not_a_chain));
    EXPECT_FALSE(wins({}, crossing));
}

TEST(Goals, ATuckGoesUnderAnOlderCube) {
    Game game(aiming_at({GoalKind::Tuck}, {{0, 1, 1}}));
    play(game, {Command::XMinus, Command::Drop});
    EXPECT_EQ(game.status(), Status::Playing) << "on top is no tuck";
    while (game.allows(Command::Down)) game.apply(Command::Down);
    const Events events = play(game, {Command::XMinus, Command::Drop});
    EXPECT_EQ(all_of_kind<event::Won>(events), (std::vector{event::Won{Win::Goal}}));
}

TEST(Goals, FilledLayersCountFromTheFloor) {
    roomfall::Setup setup = aiming_at({GoalKind::Fill, 1}, drawn({"### #.# ###"}));
    setup.rules.live.kill = {.x = false};
    EXPECT_EQ(after_one_drop(setup), Status::Won);
    setup.rules.goal.count = 2;
    EXPECT_EQ(after_one_drop(setup), Status::Playing);
}

TEST(Goals, AWonGameStandsStill) {
    Game game(aiming_at({GoalKind::Units}, drawn({"... #.# ..."})));
    drop_and_settle(game);
    const Game won = game;
    EXPECT_TRUE(play(game, {Command::Drop, Command::Hold}).empty());
    let_pass(game, 100);
    EXPECT_EQ(game, won);
}

TEST(Limits, TimeWinsWithNoGoalAndLosesWithOne) {
    for (const GoalKind kind : {GoalKind::None, GoalKind::Units}) {
        roomfall::Setup setup = aiming_at({kind});
        setup.rules.time_limit = 2;
        Game game(setup);
        let_pass(game, 119);
        EXPECT_FALSE(game.ended());
        let_pass(game, 5);
        EXPECT_EQ(game.ticks(), 120);
        EXPECT_EQ(game.status(), kind == GoalKind::None ? Status::Won : Status::Over);
    }
}

TEST(Limits, ALineThatFadesAsTimeRunsOutStillScores) {
    roomfall::Setup setup = aiming_at({}, drawn({"... #.# ..."}));
    setup.rules.time_limit = 1;
    Game game(setup);
    let_pass(game, 59);
    drop_and_settle(game);
    EXPECT_EQ(game.status(), Status::Won);
    EXPECT_EQ(game.tally().score, 5);
}

TEST(Limits, OnlySoManyPiecesAreDealtAndTheHeldOneComesLast) {
    roomfall::Setup setup = aiming_at({GoalKind::Cross});
    setup.queue = {bar(2), cube(), bar(2, Axis::Z)};
    setup.rules.piece_limit = 3;
    Game game(setup);
    EXPECT_EQ(game.next().size(), 2U);
    play(game, {Command::Hold, Command::Drop, Command::Drop});
    EXPECT_TRUE(game.next().empty());
    EXPECT_EQ(normalised(game.piece_cells()), bar(2).cubes);
    EXPECT_FALSE(game.allows(Command::Hold)) << "there is nothing to swap it for";
    game.apply(Command::Drop);
    ASSERT_NE(game.loss(), nullptr);
    EXPECT_EQ(game.loss()->cause, Loss::OutOfPieces);
}

TEST(Gravity, WithoutItAPieceNeitherFallsNorLocks) {
    roomfall::Setup setup = aiming_at({});
    setup.rules.gravity = false;
    Game game(setup);
    EXPECT_TRUE(let_pass(game, 200).empty());
    while (game.allows(Command::Down)) game.apply(Command::Down);
    EXPECT_TRUE(let_pass(game, 200).empty());
    EXPECT_TRUE(game.edit(edit::Gravity{true}));
    EXPECT_EQ(all_of_kind<event::Locked>(let_pass(game, 30)).size(), 1U);
}

TEST(HoledLayers, LeaveNoUnitFullAndNoHoleToSpare) {
    Rng rng(1, Stream::Bot);
    for (int round = 0; round < 300; ++round) {
        const int width = 3 + rng.below(9);
        const int depth = rng.below(3) == 0 ? 1 : 3 + rng.below(9);
        const int modes = 1 + rng.below(7);
        roomfall::Setup setup = setup_of({width, depth, 10});
        const KillModes kill =
            setup.rules.live.kill = {(modes & 1) != 0 || depth == 1, (modes & 2) != 0 && depth > 1, (modes & 4) != 0};
        setup.rules.holed_layers = 3;
        setup.seed = round;
        const Game game(setup);
        ASSERT_FALSE(find_erasure(game.grid(), kill, EraseOrder::Together));
        ASSERT_EQ(game.grid().top(), 3);
        ASSERT_EQ(game.feats().rubble_left, game.grid().count());
        for (const Cell hole : draw_holes(setup.rules.size, kill, rng)) ASSERT_TRUE(setup.rules.size.contains(hole));
        for (int i = 0; i < width * depth; ++i) {
            Grid filled = game.grid();
            filled.fill({i % width, 1, i / width});
            ASSERT_EQ(find_erasure(filled, kill, EraseOrder::Together).has_value(), filled != game.grid());
        }
    }
}

TEST(HoledLayers, CannotBeErasedForFreeBySwitchingAModeOn) {
    roomfall::Setup setup = setup_of({5, 3, 10});
    setup.rules.holed_layers = 2;
    Game game(setup);
    game.change_rules({.kill = {.x = true, .z = true}});
    EXPECT_FALSE(game.ranked_rules());
}

TEST(Edits, ACubeComesAndGoesButNeverInsideThePiece) {
    Game game(aiming_at({}));
    EXPECT_TRUE(game.edit(edit::Cube{{0, 2, 0}}));
    EXPECT_FALSE(game.edit(edit::Cube{game.piece_cells().front()}));
    EXPECT_FALSE(game.edit(edit::Cube{{3, 0, 0}}));
    EXPECT_EQ(game.grid().cells(), (Cells{{0, 2, 0}}));
    EXPECT_TRUE(game.edit(edit::Cube{{0, 2, 0}}));
    EXPECT_EQ(game.room(), Room(game.rules().size));
    EXPECT_FALSE(game.edit(edit::ClearRoom{}));
}

TEST(Edits, AChosenPieceComesInItsPlaceAndMovesNoOther) {
    for (int place = 1; place < edit::Deal::places; ++place) {
        roomfall::Setup setup = setup_of({5, 5, 12});
        setup.rules.pieces.pieces = {cube(), bar(2), bar(3), ell()};
        Game game(setup);
        std::vector<ShapeId> expected = game.dealer().upcoming(12);
        const auto other = static_cast<ShapeId>((expected[place - 1] + 1) % 4);
        expected[place - 1] = other;
        EXPECT_TRUE(game.edit(edit::Deal{place, other}));
        EXPECT_EQ(game.dealer().upcoming(12), expected);
        EXPECT_FALSE(game.edit(edit::Deal{place, 4}));
    }
}

}  // namespace
}  // namespace roomfall::test
