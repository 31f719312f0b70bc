#include <gtest/gtest.h>

#include "bot/move_generator.hpp"
#include "bot/perft.hpp"
#include "games.hpp"
#include "support/plain_search.hpp"

namespace roomfall::test {
namespace {

std::vector<Cells> reached_cells(const Game& game, bot::Nodes slice) {
    const bot::MoveTable move_table(game.shape(game.piece()->shape), game.rules().size, game.rules().kicks);
    bot::MoveGenerator generator;
    generator.start(game.grid(), move_table, game.piece()->pose);
    for (bot::Nodes budget = slice; !generator.advance(budget);) budget = slice;
    std::vector<Cells> places;
    for (const bot::Placement& placement : generator.placements()) places.push_back(placement.cells());
    return places;
}

std::vector<Cells> plain_cells(const Game& game) {
    return plain_resting_cells(game.grid(), game.shape(game.piece()->shape), game.piece()->pose, game.rules().kicks);
}

// By playing each place in a copy of the game.
std::uint64_t played_perft(const Game& game, int pieces) {
    if (pieces == 0) return 1;
    if (game.ended()) return 0;
    std::uint64_t sequences = 0;
    for (const Cells& cells : plain_cells(game)) {
        Game after = game;
        for (const Command command : bot::find_route(game, cells).value_or(bot::Commands{})) after.apply(command);
        while (after.status() == Status::Erasing) after.tick();
        sequences += played_perft(after, pieces - 1);
    }
    return sequences;
}

TEST(MoveGenerator, AgreesWithThePlainSearchAndCountsEachPlaceOnce) {
    Rng rng(1, Stream::Bot);
    for (int round = 0; round < 400; ++round) {
        const Game game = odd_game(rng);
        const std::vector<Cells> found = reached_cells(game, round % 2 == 0 ? 1 : bot::unlimited);
        const std::vector<Cells> expected = plain_cells(game);
        ASSERT_EQ(found.size(), expected.size()) << "round " << round << game.grid();
        ASSERT_EQ(in_order(found), expected) << "round " << round << game.grid();
    }
}

TEST(MoveGenerator, FindsATuckButNotASealedCave) {
    const Game game(setup_of({5, 1, 6, 0}, cube(), drawn({".####", "..#.#"})));
    EXPECT_EQ(in_order(reached_cells(game, bot::unlimited)),
              (std::vector<Cells>{{{0, 0, 0}}, {{1, 0, 0}}, {{1, 2, 0}}, {{2, 2, 0}}, {{3, 2, 0}}, {{4, 2, 0}}}));
}

TEST(Perft, MatchesThePublishedCountsForTheStandardGame) {
    roomfall::Setup setup = preset_setup("standard-2d");
    for (const auto* const name : {"I", "O", "L", "J"}) {
        const std::vector<PieceDefinition>& set = setup.rules.pieces.pieces;
        setup.queue.push_back(
            *std::find_if(set.begin(), set.end(), [&](const auto& piece) { return piece.name == name; }));
    }
    const Game game(setup);
    EXPECT_EQ(bot::perft(game, 1), 17);
    EXPECT_EQ(bot::perft(game, 2), 153);
    EXPECT_EQ(bot::perft(game, 3), 5'266);
    EXPECT_EQ(bot::perft(game, 4), 188'374);
}

TEST(Perft, ErasesAndLosesAsTheGameDoes) {
    Rng rng(2, Stream::Bot);
    for (int round = 0; round < 30;) {
        const Game game = odd_game(rng);
        if (game.rules().size.columns() > 9 || game.rules().size.height > 8) continue;
        ASSERT_EQ(bot::perft(game, 2), played_perft(game, 2)) << "round " << round << game.grid();
        ++round;
    }
}

TEST(Perft, ALostGameHasNoSuccessors) {
    Game game(setup_of({3, 1, 4, 0}));
    while (!game.ended()) drop_and_settle(game);
    EXPECT_EQ(bot::perft(game, 1), 0);
    EXPECT_EQ(bot::perft(game, 0), 1);
}

}  // namespace
}  // namespace roomfall::test
