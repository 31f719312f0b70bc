#include <gmock/gmock.h>

#include <map>

#include "bot/puzzle_generator.hpp"
#include "bot/solver.hpp"
#include "bot/worksite.hpp"
#include "core/wave.hpp"
#include "formats/occasion.hpp"
#include "formats/puzzles.hpp"
#include "support/plain_search.hpp"

namespace roomfall::bot {
namespace {

std::string label_of(PuzzleSeed seed) {
    return std::string(formats::name_of(seed.goal)) + ' ' + std::string(formats::name_of(seed.grade)) + ' ' +
           std::to_string(seed.number);
}

// Of every goal, the first so many of each grade.
std::vector<GeneratedPuzzle> first_puzzles(std::array<std::uint64_t, all_grades.size()> counts) {
    std::vector<GeneratedPuzzle> made;
    for (const GoalKind goal : puzzle_goals) {
        for (const Grade grade : all_grades) {
            for (std::uint64_t number = 0; number < counts[static_cast<std::size_t>(grade)]; ++number)
                made.push_back(generate_puzzle({goal, grade, number}));
        }
    }
    return made;
}

struct PlainOdds {
    double chance = 0;
    std::uint64_t wins = 0;
};

// With nothing of the bot's: no move generator, no pruning and no memory.
PlainOdds plain_odds(const Game& game, const std::vector<ShapeId>& pieces, std::size_t next, const Grid& grid,
                     const Grid& rubble, const Tally& tally, const Feats& feats) {
    const Rules& rules = game.rules();
    if (progress_toward(rules.goal, grid, tally, feats).met()) return {1, 1};
    if (next == pieces.size() || grid.top() >= rules.size.height) return {};
    const Shape& shape = game.shape(pieces[next]);
    if (!grid.fits(shape.cubes(shape.spawn), shape.spawn.origin)) return {};
    const std::vector<Cells> places = test::plain_resting_cells(grid, shape, shape.spawn, rules.kicks);
    PlainOdds odds;
    for (const Cells& cells : places) {
        auto [after, left, counts, done] = std::tuple(grid, rubble, tally, feats);
        done.tucks += is_tuck(grid, cells) ? 1 : 0;
        for (const Cell cell : cells) after.fill(cell);
        int waves = 0;
        while (const auto erasure = find_erasure(after, rules.live.kill, rules.live.erase_order)) {
            const int before = left.count();
            after.erase(erasure->cubes);
            left.erase(erasure->cubes);
            count_wave({*erasure, ++waves, 1, before - left.count()}, rules, rules.live, counts, done);
        }
        if (waves == 0) count_miss(Spin::None, rules.live, counts, done);
        const PlainOdds onward = plain_odds(game, pieces, next + 1, after, left, counts, done);
        odds.chance += onward.chance / static_cast<double>(places.size());
        odds.wins += onward.wins;
    }
    return odds;
}

void expect_plain_odds(const Setup& setup) {
    const Game game(setup);
    std::vector<ShapeId> pieces = game.dealer().upcoming(setup.rules.piece_limit);
    pieces.insert(pieces.begin(), game.piece()->shape);
    const PlainOdds plain = plain_odds(game, pieces, 0, game.grid(), game.room().rubble(), {}, game.feats());
    const Odds odds = count_odds(game);
    EXPECT_EQ(odds.wins, plain.wins);
    EXPECT_NEAR(static_cast<double>(odds.chance) / static_cast<double>(Odds::certain), plain.chance, 1e-12);
}

TEST(Odds, AreThoseOfAPlainSearch) {
    for (const GeneratedPuzzle& puzzle : first_puzzles({2, 0, 0})) {
        SCOPED_TRACE(label_of(puzzle.id.seed));
        expect_plain_odds(puzzle.draft.setup);
    }
}

// Two lines may leave the same room, with a combo under way after only one of them.
TEST(Odds, TellApartPositionsThatDifferOnlyInTheirCombo) {
    roomfall::Setup setup{.rules = blank_puzzle_rules(), .cubes = {{0, 0, 0}}};
    setup.rules.size = {3, 1, 6};
    setup.rules.live.kill = {};
    setup.rules.pieces = {
        .pieces = {{"Cube", {{0, 0, 0}}}, {"I2", {{0, 0, 0}, {1, 0, 0}}}, {"I3", {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}}}};
    for (const int piece : {2, 1, 2, 1, 0, 1}) setup.queue.push_back(setup.rules.pieces.pieces[piece]);
    setup.rules.piece_limit = 6;
    setup.rules.goal = {GoalKind::Combo, 3};
    expect_plain_odds(setup);
}

// A second speed that is never reached leaves the game as it is, but switches that test off.
TEST(Odds, TheQuickTestOfTheLastPieceLosesNoWin) {
    int compared = 0;
    for (const GeneratedPuzzle& puzzle : first_puzzles({4, 4, 0})) {
        roomfall::Setup setup = puzzle.draft.setup;
        if (!setup.rules.live.kill.x) continue;
        SCOPED_TRACE(label_of(puzzle.id.seed));
        setup.rules.speed_up = SpeedUp::Cubes;
        setup.rules.speed_steps = {1000};
        EXPECT_EQ(count_odds(Game(setup)), puzzle.odds);
        ++compared;
    }
    EXPECT_GT(compared, 50);
}

TEST(Odds, OfTheShippedPuzzlesAreAsTheManualSays) {
    const auto odds_of = [](std::string_view name) {
        for (const formats::Puzzle& puzzle : formats::built_in_puzzles()) {
            if (puzzle.name == name) return count_odds(Game(puzzle.script.setup));
        }
        return Odds{};
    };
    EXPECT_EQ(odds_of("first-chain").one_in(), 34U);
    EXPECT_EQ(odds_of("missing-link").one_in(), 5546U);
    EXPECT_EQ(odds_of("skyscraper").one_in(), 563'640U);
    EXPECT_EQ(odds_of("soma-cube").wins, 572U);
}

TEST(Generator, EachPuzzleHasItsGoalAndGradeAndNeedsEveryPiece) {
    for (const GeneratedPuzzle& puzzle : first_puzzles({4, 3, 1})) {
        SCOPED_TRACE(label_of(puzzle.id.seed));
        const roomfall::Setup& setup = puzzle.draft.setup;
        ASSERT_FALSE(find_problem(setup.rules));
        EXPECT_EQ(setup.rules.goal.kind, puzzle.id.seed.goal);
        EXPECT_TRUE(band_of(puzzle.id.seed.grade).contains(puzzle.odds.one_in())) << puzzle.odds.one_in();
        EXPECT_LE(puzzle.odds.wins, most_wins);
        EXPECT_EQ(draft_puzzle(puzzle.id).value().setup, setup);

        Game game(setup);
        EXPECT_FALSE(is_won_by_dropping(game));
        EXPECT_EQ(hanging_cubes(game.grid()).count(), 0);
        EXPECT_FALSE(find_erasure(game.grid(), setup.rules.live.kill, setup.rules.live.erase_order));
        Solver solver;
        solver.start(game);
        solver.think(unlimited);
        for (const Plan& move : solver.solution().moves) {
            for (const Command command : move.commands) game.apply(command);
            while (game.status() == Status::Erasing) game.tick();
        }
        EXPECT_NE(game.win(), nullptr);
        EXPECT_EQ(game.tally().placed, setup.rules.piece_limit);
    }
}

TEST(Generator, APuzzleThatFallsIntoPlaceIsNoticed) {
    roomfall::Setup setup{.rules = blank_puzzle_rules(), .cubes = {{3, 0, 1}}};
    setup.queue = {{"I3", {{0, 0, 0}, {1, 0, 0}, {2, 0, 0}}}};
    setup.rules.piece_limit = 1;
    setup.rules.goal = {GoalKind::Empty};
    EXPECT_TRUE(is_won_by_dropping(Game(setup)));
    setup.cubes = {{3, 0, 0}};
    EXPECT_FALSE(is_won_by_dropping(Game(setup)));
}

TEST(Generator, TheSizeOfTheSlicesMakesNoDifference) {
    for (const GoalKind goal : puzzle_goals) {
        const PuzzleSeed seed{goal, Grade::Medium, 77};
        const GeneratedPuzzle whole = generate_puzzle(seed);
        PuzzleGenerator generator(seed);
        while (!generator.think(7)) {
        }
        EXPECT_EQ(generator.puzzle().value().id, whole.id);
        EXPECT_EQ(generator.puzzle().value().odds, whole.odds);
    }
}

// Players have told each other these seeds, and their records name these drafts. If this fails, undo the change, or
// make it a new version of the generator.
TEST(Generator, ASeedKeepsItsPuzzle) {
    std::map<std::string, std::uint64_t> digests;
    for (const GeneratedPuzzle& puzzle : first_puzzles({20, 10, 4})) {
        std::uint64_t& digest = digests[std::string(formats::name_of(puzzle.id.seed.goal))];
        const auto add = [&](auto number) {
            digest = Rng(digest + static_cast<std::uint64_t>(number), Stream::Pieces).next();
        };
        const auto add_cells = [&](const Cells& cells) {
            for (const Cell cell : cells) add(cell.x + 10 * cell.y + 100 * cell.z);
        };
        const roomfall::Setup& setup = puzzle.draft.setup;
        const RoomSize size = setup.rules.size;
        add(puzzle.id.draft);
        add(puzzle.odds.chance);
        add(setup.rules.goal.count);
        add_cells({{size.width, size.height, size.depth}});
        add_cells(setup.cubes);
        for (const PieceDefinition& piece : setup.queue) add_cells(piece.cubes);
    }
    const std::map<std::string, std::uint64_t> pinned{
        {"at_once", 0xb7bbad358e2aea45}, {"chain", 0xa7ae6a174024538e}, {"chains", 0x93f0fc13c91bc314},
        {"combo", 0x6bc27b406725962f},   {"cross", 0xf931ac23588d869e}, {"dig", 0xbc0da5abe41dc933},
        {"empty", 0x934c2d546cbf5037},   {"fill", 0xb657db4f1cff009e},  {"planes", 0x9b17e179a127cdc6},
        {"score", 0xe374901c893cf66e},   {"tuck", 0x892fd00119e4c50d},  {"units", 0x3274a8d984a29a4e}};
    EXPECT_EQ(digests, pinned);
}

}  // namespace
}  // namespace roomfall::bot
