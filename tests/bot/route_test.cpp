#include "bot/route.hpp"

#include <gtest/gtest.h>

#include "games.hpp"
#include "support/plain_search.hpp"

namespace roomfall::test {
namespace {

using bot::Commands;
using C = Command;

TEST(Route, LeadsToEveryReachablePlace) {
    Rng rng(3, Stream::Bot);
    for (int round = 0; round < 100; ++round) {
        const Game game = odd_game(rng);
        std::vector<Cells> places =
            plain_resting_cells(game.grid(), game.shape(game.piece()->shape), game.piece()->pose, game.rules().kicks);
        rng.shuffle(places);
        places.resize(std::min<std::size_t>(places.size(), 12));
        for (const Cells& cells : places) {
            const Commands route = bot::find_route(game, cells).value_or(Commands{});
            ASSERT_EQ(locked_by(game, route), cells) << "round " << round << game.grid();
        }
    }
}

TEST(Route, TurnsThenMovesThenDrops) {
    const Game game(setup_of({7, 7, 10, 0}, bar(3)));
    const Commands route = bot::find_route(game, {{0, 0, 1}, {0, 0, 2}, {0, 0, 3}}).value_or(Commands{});
    EXPECT_EQ(route, (Commands{C::TurnYPlus, C::XMinus, C::XMinus, C::XMinus, C::ZMinus, C::Drop}));
}

TEST(Route, SinksAndSlidesUnderALedge) {
    const Game game(setup_of({3, 1, 4, 0}, cube(), drawn({"..#", "..."})));
    EXPECT_EQ(bot::find_route(game, {{2, 0, 0}}), (Commands{C::Down, C::Down, C::Down, C::XPlus, C::Drop}));
}

TEST(Route, SinksToTurnWhereThereAreNoKicks) {
    roomfall::Setup setup = setup_of({5, 1, 12, 0}, bar(3));
    setup.rules.kicks = false;
    EXPECT_EQ(bot::find_route(Game(setup), {{1, 0, 0}, {1, 1, 0}, {1, 2, 0}}),
              (Commands{C::Down, C::TurnZPlus, C::XMinus, C::Drop}));
}

TEST(Route, FollowsThePieceUntilThePlaceIsOutOfReach) {
    Game game(setup_of({3, 1, 4, 0}, cube(), drawn({"..#", "..#"})));
    const Cells on_the_tower{{2, 2, 0}};
    play(game, {C::XMinus, C::Down});
    EXPECT_EQ(bot::find_route(game, on_the_tower), (Commands{C::XPlus, C::XPlus, C::Drop}));
    game.apply(C::Down);
    EXPECT_EQ(bot::find_route(game, on_the_tower), std::nullopt);
}

TEST(Route, ThereIsNoneToCellsThatAreNoRestingPlace) {
    const Game game(setup_of({4, 1, 6, 0}, bar(2), drawn({"####", "#..#"})));
    for (const Cells& cells : std::vector<Cells>{{},
                                                 {{1, 0, 0}, {2, 0, 0}},
                                                 {{0, 3, 0}, {1, 3, 0}},
                                                 {{0, 2, 0}, {2, 2, 0}},
                                                 {{0, 1, 0}, {1, 1, 0}},
                                                 {{3, 2, 0}, {4, 2, 0}}}) {
        EXPECT_EQ(bot::find_route(game, cells), std::nullopt) << testing::PrintToString(cells);
    }
}

}  // namespace
}  // namespace roomfall::test
