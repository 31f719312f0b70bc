#include <gtest/gtest.h>

#include "bot/move_generator.hpp"
#include "bot/perft.hpp"
#include "games.hpp"
#include "support/plain_search.hpp"

namespace roomfall::test {
namespace {

std::vector<Cells> reached_cells(const Game& game, bot::Nodes slice, bot::Reach reach = bot::Reach::Tucks,
                                 bot::MoveGenerator* used = nullptr) {
    bot::MoveGenerator fresh;
    bot::MoveGenerator& generator = used != nullptr ? *used : fresh;
    const bot::MoveTable move_table(game.shape(game.piece()->shape), game.rules().size, game.rules().kicks);
    generator.start(game.grid(), move_table, game.piece()->pose, reach);
    for (bot::Nodes budget = slice; !generator.advance(budget);) budget = slice;
    std::vector<Cells> places;
    for (const bot::Placement& placement : generator.placements()) places.push_back(placement.cells());
    EXPECT_EQ(generator.count(), std::ssize(places));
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

// The stacks end just under, at and over the layers that a word of each size has.
TEST(MoveGenerator, AgreesAtEveryHeightOfATallRoomWithEitherInstructionSet) {
    Rng rng(3, Stream::Bot);
    bot::MoveGenerator plain(bot::InstructionSet::Plain);
    bot::MoveGenerator best(bot::best_instruction_set());
    for (int round = 0; round < 120; ++round) {
        roomfall::Setup setup = odd_setup(rng);
        RoomSize& size = setup.rules.size;
        size.height = 45;
        const int base = round % 40;
        setup.cubes = shifted(ragged_stack(size, 4, 30, rng), up * base);
        const Game game(setup);
        if (game.piece() == nullptr) continue;
        const std::vector<Cells> found = reached_cells(game, bot::unlimited, bot::Reach::Tucks, &best);
        ASSERT_EQ(reached_cells(game, bot::unlimited, bot::Reach::Tucks, &plain), found) << "round " << round;
        ASSERT_EQ(in_order(found), plain_cells(game)) << "round " << round << game.grid();
    }
}

TEST(MoveGenerator, ItsDropsAreThePlacesWithNoCubeOverThem) {
    Rng rng(4, Stream::Bot);
    bot::MoveGenerator generator;
    for (int round = 0; round < 400; ++round) {
        const Game game = odd_game(rng);
        std::vector<Cells> expected = reached_cells(game, bot::unlimited);
        const auto covered = [&](Cell cell) { return cell.y < stack_height(game.grid().column(cell.x, cell.z)); };
        std::erase_if(expected, [&](const Cells& cells) { return std::any_of(cells.begin(), cells.end(), covered); });
        ASSERT_EQ(reached_cells(game, 1, bot::Reach::Drops, &generator), expected) << "round " << round << game.grid();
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
