// The holed layers that two games send each other.
#include <gmock/gmock.h>

#include "core/referee.hpp"
#include "support/positions.hpp"

namespace roomfall::test {
namespace {

// An upright bar appears over the middle of a flat room three wide, whose sides are `filled` layers high.
Game over_a_well(int filled, int bar_length = 4) {
    Setup setup = setup_of({3, 1, 12}, cube());
    setup.queue = {bar(bar_length, Axis::Y)};
    for (int y = 0; y < filled; ++y) setup.cubes.insert(setup.cubes.end(), {{0, y, 0}, {2, y, 0}});
    setup.rules.gravity = false;
    setup.versus = true;
    return Game(setup);
}

int sent_by(Game game) {
    drop_and_settle(game);
    return game.take_sent();
}

int sent_in_3d(const Cells& cubes, GoalKind goal = GoalKind::None) {
    Setup setup = setup_of({3, 3, 6}, cube(), cubes);
    setup.rules.live = {.kill = {.x = true, .z = true}, .erase_order = EraseOrder::Together};
    setup.rules.goal = {goal};
    setup.versus = true;
    return sent_by(Game(setup));
}

TEST(Attacks, MultipleErasuresCrossesAndChainsSendLayers) {
    EXPECT_EQ(sent_by(over_a_well(1)), 0);
    EXPECT_EQ(sent_by(over_a_well(2)), 1);
    EXPECT_EQ(sent_by(over_a_well(3)), 2);
    EXPECT_EQ(sent_by(over_a_well(4)), 4);
    EXPECT_EQ(sent_in_3d(drawn({"... #.# ..."})), 0);
    EXPECT_EQ(sent_in_3d(drawn({".#. #.# .#."})), 2);
    EXPECT_EQ(sent_in_3d(drawn({".#. #.# .#."}), GoalKind::Dig), 1) << "a cross of rubble";
    EXPECT_EQ(sent_in_3d(drawn({"... #.. ...", "#.. ... #..", "... #.# ..."})), 1);
}

TEST(Attacks, AreAnnouncedAndRiseAtALockOnceTheWarningHasRunOut) {
    Game attacker = over_a_well(3);
    Game target = over_a_well(0, 1);
    drop_and_settle(attacker);
    EXPECT_EQ(all_of_kind<event::Threatened>(referee(attacker, target)[1]).at(0).layers, 2);
    let_pass(target, Siege::warning_ticks - 1);
    target.apply(Command::Drop);
    EXPECT_EQ(target.grid().cells(), (Cells{{1, 0, 0}}));
    const Paint paint = target.room().paint({1, 0, 0});
    let_pass(target, 1);
    EXPECT_EQ(target.grid().count(), 1) << "nothing rises under a piece in play";
    EXPECT_EQ(all_of_kind<event::Rose>(target.apply(Command::Drop)).at(0).layers, 2);
    EXPECT_EQ(target.feats().rubble_left, 4);
    EXPECT_EQ(target.grid().top(), 4);
    EXPECT_EQ(target.room().paint({1, 2, 0}), paint);
    EXPECT_EQ(target.siege().threatening(), 0);
}

TEST(Attacks, ErasingCancelsThemAndSendsOnlyTheRest) {
    const auto answer = [](int lines, int coming) {
        Game game = over_a_well(lines);
        game.threaten(coming);
        let_pass(game, Siege::warning_ticks);
        drop_and_settle(game);
        EXPECT_EQ(game.feats().rubble_left, 0) << "nothing rises after a lock that erases";
        return std::pair(game.siege().threatening(), game.take_sent());
    };
    EXPECT_EQ(answer(1, 3), std::pair(2, 0));
    EXPECT_EQ(answer(3, 3), std::pair(1, 0));
    EXPECT_EQ(answer(4, 3), std::pair(0, 1));
}

TEST(Attacks, AStackThatIsPushedThroughTheCeilingLoses) {
    Game game = over_a_well(0, 1);
    for (int y = 0; y < 10; ++y) game.edit(edit::Cube{{0, y, 0}});
    game.threaten(3);
    let_pass(game, Siege::warning_ticks);
    game.apply(Command::Drop);
    ASSERT_NE(game.loss(), nullptr);
    EXPECT_EQ(game.loss()->cause, Loss::Buried);
    EXPECT_EQ(game.loss()->cells, (Cells{{0, 11, 0}}));
}

TEST(Referee, OvertimeSendsBothTheSameEverSooner) {
    Game a = over_a_well(0);
    Game b = a;
    std::vector<Tick> seconds;
    for (; seconds.size() < 17; a.tick(), b.tick()) {
        if (!referee(a, b)[0].empty()) seconds.push_back(a.ticks() / ticks_per_second);
    }
    EXPECT_EQ(a, b);
    EXPECT_THAT(seconds, testing::ElementsAre(120, 135, 149, 162, 174, 185, 195, 204, 212, 219, 225, 230, 234, 237, 239,
                                              241, 243));
}

TEST(Referee, OvertimeThenGrowsUntilTheRoundIsDrawn) {
    Game a = over_a_well(0);
    Game b = a;
    int most = 0;
    for (; !a.ended(); a.tick(), b.tick()) {
        for (const event::Threatened wave : all_of_kind<event::Threatened>(referee(a, b)[0])) most = wave.layers;
    }
    EXPECT_EQ(most, 37);
    EXPECT_EQ(a.ticks(), longest_round);
    EXPECT_EQ(std::pair(a.status(), b.status()), std::pair(Status::Over, Status::Over));
}

TEST(Referee, TwoWhoLoseBetweenTheSameTicksDraw) {
    Game a = over_a_well(0);
    Game b = a;
    Game survivor = a;
    while (!a.ended()) a.apply(Command::Drop);
    while (!b.ended()) b.apply(Command::Drop);
    referee(a, b);
    EXPECT_EQ(std::pair(a.status(), b.status()), std::pair(Status::Over, Status::Over));
    referee(survivor, a);
    EXPECT_EQ(std::pair(survivor.status(), a.status()), std::pair(Status::Won, Status::Over));
}

TEST(Referee, TheOrderOfThePlayersNeverMatters) {
    int attacked = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        roomfall::Setup setup = setup_of({3, 3, 10}, bar(3));
        setup.rules.live = {.kill = {.x = true, .z = true}, .erase_order = EraseOrder::Together};
        setup.seed = seed;
        setup.versus = true;
        const auto round = [&](int first) {
            std::array games{Game(setup), Game(setup)};
            std::array hands{Rng(seed, Stream::Bot), Rng(seed, Stream::Effects)};
            while (!games[0].ended() || !games[1].ended()) {
                for (const int side : {first, 1 - first})
                    games[side].apply(static_cast<Command>(hands[side].below(command_names.size())));
                attacked +=
                    static_cast<int>(all_of_kind<event::Threatened>(referee(games[first], games[1 - first])[0]).size());
                for (const int side : {first, 1 - first}) games[side].tick();
            }
            return games;
        };
        ASSERT_EQ(round(0), round(1));
    }
    EXPECT_GT(attacked, 10);
}

}  // namespace
}  // namespace roomfall::test
