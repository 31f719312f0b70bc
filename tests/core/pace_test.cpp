// The rules that hurry a game along, or bring it to an end.
#include <gmock/gmock.h>

#include "support/positions.hpp"

namespace roomfall::test {
namespace {

using enum Command;

TEST(LockLimit, EndsAStallThatWouldOtherwiseLastForEver) {
    for (const int limit : {0, 90}) {
        roomfall::Setup setup = setup_of({8, 1, 8}, bar(4));
        setup.rules.lock_limit = limit;
        Game game(setup);
        while (game.allows(Down)) game.apply(Down);
        while (game.tally().placed == 0 && game.ticks() < 1000) {
            play(game, {TurnZPlus, TurnZMinus});
            for (int tick = 0; tick < 20 && game.tally().placed == 0; ++tick) game.tick();
            game.apply(Down);
        }
        EXPECT_EQ(game.ticks(), limit == 0 ? 1000 : limit);
    }
}

TEST(FallLayers, AFallStopsOnTheStack) {
    roomfall::Setup setup = setup_of({3, 1, 10});
    setup.rules.fall_ticks = {1};
    setup.rules.fall_layers = {4};
    Game game(setup);
    const int top = game.piece_cells().front().y;
    game.tick();
    EXPECT_EQ(game.piece_cells().front().y, top - 4);
    let_pass(game, 5);
    EXPECT_EQ(game.piece_cells().front().y, 0);
}

TEST(RisingFloor, IsAnnouncedAndRisesAtALockThatErasesNothing) {
    roomfall::Setup setup = setup_of({4, 1, 10});
    setup.rules.gravity = false;
    setup.rules.rise_seconds = 5;
    Game game(setup);
    EXPECT_TRUE(all_of_kind<event::Threatened>(let_pass(game, 5 * ticks_per_second - 1)).empty());
    EXPECT_EQ(all_of_kind<event::Threatened>(let_pass(game, Siege::warning_ticks + 1)).size(), 1U);
    EXPECT_EQ(all_of_kind<event::Rose>(game.apply(Drop)).size(), 1U);
    EXPECT_EQ(game.grid().count(), 1 + 3);
}

TEST(Finish, WinsExceptInVersus) {
    for (const bool versus : {false, true}) {
        roomfall::Setup setup = setup_of({3, 1, 6}, bar(3));
        setup.rules.finish_cubes = 4;
        setup.versus = versus;
        Game game(setup);
        drop_and_settle(game);
        EXPECT_FALSE(game.ended());
        drop_and_settle(game);
        EXPECT_EQ(game.status(), versus ? Status::Playing : Status::Won);
    }
}

TEST(HalfTurns, AreTwoQuartersAndOnlyWhereTheRulesAllow) {
    roomfall::Setup setup = setup_of({7, 7, 10}, ell());
    EXPECT_FALSE(Game(setup).allows(HalfTurnY));
    setup.rules.half_turns = true;
    for (const Axis axis : all_axes) {
        Game half(setup);
        play(half, {Down, Down, Down, Down});
        Game quarters = half;
        const Command quarter = command_for(Turn{axis, Sense::Clockwise});
        half.apply(half_turn_about(axis));
        play(quarters, {quarter, quarter});
        EXPECT_EQ(sorted(half.piece_cells()), sorted(quarters.piece_cells()));
    }
}

}  // namespace
}  // namespace roomfall::test
