#include "bot/player.hpp"

#include <gtest/gtest.h>

#include "games.hpp"

namespace roomfall::test {
namespace {

struct Watched {
    Events events;
    std::size_t most_in_a_tick = 0;
};

Watched watch(Game& game, bot::Player& player, std::int64_t pieces) {
    Watched watched;
    while (!game.ended() && game.tally().placed < pieces) {
        const bot::Commands commands = player.commands(game);
        watched.most_in_a_tick = std::max(watched.most_in_a_tick, commands.size());
        for (const Command command : commands) append(watched.events, game.apply(command));
        append(watched.events, game.tick());
    }
    return watched;
}

TEST(Player, TheDemoShowsEachCommandAndPlacesALittleMoreThanAPieceASecond) {
    Game game(preset_setup("pit-flat"));
    bot::Player player(bot::strongest_level, bot::watchable_pace);
    EXPECT_EQ(watch(game, player, 100).most_in_a_tick, 1);
    EXPECT_EQ(game.tally().placed, 100);
    EXPECT_LT(game.ticks(), 100 * ticks_per_second * 9 / 10);
    EXPECT_GT(game.ticks(), 100 * ticks_per_second * 2 / 3);
}

TEST(Player, EachLevelIsFasterThanTheOneBelow) {
    Tick below = 10 * 3 * ticks_per_second;
    for (int level = bot::levels.low; level <= bot::levels.high; ++level) {
        Game game(preset_setup("starter"));
        bot::Player player(level);
        EXPECT_EQ(watch(game, player, 10).most_in_a_tick, 1);
        EXPECT_LT(game.ticks(), below) << "level " << level;
        below = game.ticks();
    }
}

TEST(Player, KeepsUpWithTheFastestGravityAndNoLockDelay) {
    for (const auto* const name : {"pit-flat", "standard-2d", "mosaic-2d", "cross"}) {
        roomfall::Setup setup = preset_setup(name);
        setup.rules.fall_ticks = {1};
        setup.rules.lock_delay = 0;
        Game game(setup);
        bot::Player player(bot::strongest_level, bot::watchable_pace);
        const Events events = watch(game, player, 60).events;
        EXPECT_FALSE(game.ended()) << name;
        for (const event::Locked& lock : all_of_kind<event::Locked>(events)) EXPECT_TRUE(lock.dropped) << name;
    }
}

TEST(Player, NeverSendsACommandThatIsRefused) {
    Rng rng(10, Stream::Bot);
    for (int round = 0; round < 60; ++round) {
        roomfall::Setup setup = odd_setup(rng);
        setup.rules.fall_ticks = {1 + rng.below(10)};
        setup.rules.lock_delay = rng.below(20);
        Game game(setup);
        bot::Player player(1 + round % bot::strongest_level);
        EXPECT_TRUE(all_of_kind<event::Refused>(watch(game, player, 5).events).empty()) << "round " << round;
    }
}

TEST(Player, ReachesItsPlaceAfterThePieceIsPushedAway) {
    roomfall::Setup setup = preset_setup("pit-flat");
    setup.rules.hold = false;
    Game game(setup);
    const Cells wanted = sorted(plan_for(game).cells);
    bot::Player player(bot::strongest_level, bot::watchable_pace);
    ASSERT_TRUE(player.commands(game).empty());
    play(game, {Command::TurnXPlus, Command::XPlus, Command::ZPlus, Command::Down});
    EXPECT_EQ(sorted(all_of_kind<event::Locked>(watch(game, player, 1).events).at(0).cells), wanted);
}

TEST(Player, CarriesOnInAnotherGame) {
    Game game(preset_setup("pit-flat"));
    bot::Player player(bot::strongest_level, bot::watchable_pace);
    player.commands(game);
    game = Game(preset_setup("standard-2d"));
    EXPECT_TRUE(all_of_kind<event::Refused>(watch(game, player, 40).events).empty());
    EXPECT_GT(game.tally().erased.x, 0);
}

}  // namespace
}  // namespace roomfall::test
