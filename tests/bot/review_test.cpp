#include "bot/review.hpp"

#include <gtest/gtest.h>

#include "games.hpp"

namespace roomfall::test {
namespace {

using bot::Fault;

Game game_with(const PieceDefinition& piece, const Cells& cubes) {
    roomfall::Setup setup = preset_setup("standard-2d");
    setup.rules.size = {10, 1, 8, 0};
    setup.rules.pieces.spawn = Spawn::Ceiling;
    setup.rules.top_out = TopOut::Layer;
    setup.rules.hold = false;
    setup.rules.preview = 0;
    setup.cubes = cubes;
    setup.queue = {piece};
    return Game(setup);
}

std::vector<bot::Mistake> mistakes_of(const Game& game, const Cells& played) {
    bot::Review review;
    review.add(game, played, false);
    review.think(bot::unlimited);
    return review.mistakes();
}

void add_a_game(bot::Review& review, int level, int pieces) {
    Game game(preset_setup("pit-flat"));
    bot::Search search(bot::skill_of(level));
    while (!game.ended() && game.tally().placed < pieces) {
        const Game appeared = game;
        bot::play_until(game, search, game.tally().placed + 1);
        review.add(appeared, search.plan().cells, search.plan().hold);
    }
}

TEST(Review, NamesCoveredHoles) {
    const Game game = game_with(bar(4), drawn({"#.........", "#........."}));
    const auto mistakes = mistakes_of(game, drawn({"####", "", ""}));
    ASSERT_EQ(mistakes.size(), 1);
    EXPECT_EQ(mistakes[0].piece, 1);
    EXPECT_EQ(mistakes[0].fault, Fault::CoversHoles);
    EXPECT_EQ(mistakes[0].amount, 6);
    EXPECT_EQ(sorted(mistakes[0].played), drawn({"####", "", ""}));
    EXPECT_TRUE(bot::find_route(game, mistakes[0].better));
}

TEST(Review, NamesAMissedErasure) {
    const Game game = game_with(bar(4), drawn({"#########.", "#########.", "#########.", "#########."}));
    const auto mistakes = mistakes_of(game, drawn({"####", "", "", "", ""}));
    ASSERT_EQ(mistakes.size(), 1);
    EXPECT_EQ(mistakes[0].fault, Fault::MissesErasure);
    EXPECT_EQ(mistakes[0].amount, 4);
}

TEST(Review, NamesATower) {
    const Game game = game_with(bar(4), drawn({"....#.....", "....#....."}));
    const auto mistakes = mistakes_of(game, drawn({"....#", "....#", "....#", "....#", "", ""}));
    ASSERT_EQ(mistakes.size(), 1);
    EXPECT_EQ(mistakes[0].fault, Fault::BuildsHigh);
}

TEST(Review, ANeedlessLossCostsMost) {
    const Game game = game_with(bar(4), drawn({"#", "#", "#", "#"}));
    const auto mistakes = mistakes_of(game, drawn({"#", "#", "#", "#", "", "", "", ""}));
    ASSERT_EQ(mistakes.size(), 1);
    EXPECT_EQ(mistakes[0].fault, Fault::Loses);
    EXPECT_EQ(mistakes[0].cost, bot::losing_cost);
}

TEST(Review, FindsNothingInTheBestMoveOrInOneThatCannotBeMade) {
    const Game game = game_with(bar(4), drawn({"#.........", "#........."}));
    EXPECT_TRUE(mistakes_of(game, plan_for(game).cells).empty());
    EXPECT_TRUE(mistakes_of(game, drawn({"####", "", "", "", ""})).empty());
    EXPECT_TRUE(mistakes_of(game, drawn({"##"})).empty());
}

TEST(Review, ListsTheCostliestFirstHoweverItIsSliced) {
    bot::Review whole(3);
    bot::Review sliced(3);
    add_a_game(whole, 1, 30);
    add_a_game(sliced, 1, 30);
    whole.think(bot::unlimited);
    EXPECT_FALSE(sliced.think(50));
    EXPECT_LT(sliced.moves_weighed(), sliced.moves_added());
    while (!sliced.think(50)) continue;
    ASSERT_EQ(whole.mistakes().size(), 3);
    EXPECT_GE(whole.mistakes()[0].cost, whole.mistakes()[1].cost);
    EXPECT_GE(whole.mistakes()[1].cost, whole.mistakes()[2].cost);
    EXPECT_TRUE(whole.mistakes() == sliced.mistakes());
}

TEST(Review, FindsFewerFaultsInBetterPlay) {
    const auto faults = [](int level) {
        bot::Review review(30);
        add_a_game(review, level, 30);
        review.think(bot::unlimited);
        return review.mistakes().size();
    };
    EXPECT_LT(2 * faults(4), faults(1));
}

}  // namespace
}  // namespace roomfall::test
