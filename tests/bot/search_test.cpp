#include "bot/search.hpp"

#include <gtest/gtest.h>

#include "games.hpp"

namespace roomfall::test {
namespace {

Game played_for(Setup setup, std::int64_t pieces, const bot::Skill& skill = bot::skill_of(bot::strongest_level)) {
    Game game(std::move(setup));
    bot::Search search(skill);
    bot::play_until(game, search, pieces);
    return game;
}

// The number of slices that it takes.
int think_in_slices(bot::Search& search, bot::Nodes slice) {
    int slices = 1;
    while (!search.think(slice)) ++slices;
    return slices;
}

TEST(Search, ItsCommandsLockThePieceOnItsCellsUnderAnyRules) {
    Rng rng(6, Stream::Bot);
    for (int round = 0; round < 150; ++round) {
        const Game game = odd_game(rng);
        const bot::Plan plan = plan_for(game, 1 + round % bot::strongest_level);
        ASSERT_EQ(plan.hold, plan.commands.front() == Command::Hold);
        ASSERT_EQ(locked_by(game, plan.commands), sorted(plan.cells)) << "round " << round << game.grid();
    }
}

TEST(Search, TheAnswerDependsNeitherOnTheSlicesNorOnEarlierSearches) {
    Rng rng(7, Stream::Bot);
    bot::Search search;
    for (int round = 0; round < 40; ++round) {
        const Game game = odd_game(rng);
        search.start(game);
        search.think(30);
        search.start(game);
        think_in_slices(search, 1 + round);
        ASSERT_EQ(search.plan(), plan_for(game)) << "round " << round << game.grid();
    }
}

// By trying every placement of every piece, with no slices.
bot::Risk plain_forecast(const bot::Position& position, const Grid& grid, int pieces) {
    bot::Evaluator evaluator(position.model(bot::Reach::Tucks), position.rules(), position.live, bot::Reach::Tucks);
    std::vector<bot::Risk> outcomes;
    for (const ShapeId shape : position.unseen) {
        const bot::MoveTable& piece = position.move_table(shape);
        bot::Risk& best = outcomes.emplace_back(0);
        if (!bot::can_appear(grid, piece.shape())) continue;
        bot::Survey survey;
        survey.start({&grid, &piece, piece.shape().spawn});
        bot::Nodes budget = bot::unlimited;
        survey.advance(evaluator, budget, [&](const bot::Placement& placement, const bot::Verdict& verdict) {
            if (bot::is_lost(verdict.risk)) return;
            Grid after = grid;
            bot::lock(after, placement, position.rules(), position.live);
            best = std::min(best, pieces == 1 ? verdict.risk : plain_forecast(position, after, pieces - 1));
        });
    }
    return bot::average_risk(outcomes);
}

roomfall::Setup blind_pit(std::uint64_t seed) {
    roomfall::Setup setup = preset_setup("pit-soma", seed);
    setup.rules.size = {3, 3, 5, 0};
    setup.rules.randomizer = Randomizer::Uniform;
    setup.rules.preview = 0;
    setup.rules.hold = false;
    return setup;
}

TEST(Forecast, IsTheAverageOfTheBestRepliesHoweverItIsSliced) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const Game game = played_for(blind_pit(seed), 2, bot::skill_of(1));
        const bot::Position position = bot::position_of(game);
        bot::Evaluator evaluator(position.model(bot::Reach::Tucks), position.rules(), position.live, bot::Reach::Tucks);
        bot::Forecast forecast;
        for (const int pieces : {2, 1}) {
            forecast.start({.position = &position,
                            .grid = &game.grid(),
                            .pieces = pieces,
                            .replies = 1000,
                            .margin = bot::loss_risk});
            for (bot::Nodes budget = 7; !forecast.advance(evaluator, budget);) budget = 7;
            EXPECT_EQ(forecast.risk(), plain_forecast(position, game.grid(), pieces)) << pieces << game.grid();
        }
    }
}

TEST(Search, InABadPitLooksTwoUnseenPiecesAheadHoweverItIsSliced) {
    bot::Skill shallow = bot::skill_of(bot::strongest_level);
    shallow.deep_effort = 0;
    bot::Search deep;
    bot::Search other(shallow);
    int differences = 0;
    for (Game game(blind_pit(1)); !game.ended() && game.tally().placed < 60;) {
        deep.start(game);
        think_in_slices(deep, 50);
        ASSERT_EQ(deep.plan(), plan_for(game));
        other.start(game);
        other.think(bot::unlimited);
        differences += other.plan() != deep.plan() ? 1 : 0;
        bot::play_until(game, other, game.tally().placed + 1);
    }
    EXPECT_GT(differences, 0);
}

TEST(Search, MakesTheSameMoveWhateverTheUnseenPiecesAre) {
    Rng rng(8, Stream::Bot);
    for (const int preview : {0, 1, 3}) {
        roomfall::Setup setup = preset_setup("pit-soma");
        setup.rules.preview = preview;
        setup.cubes = ragged_stack(setup.rules.size, 5, 10, rng);
        const std::vector<PieceDefinition>& set = setup.rules.pieces.pieces;
        setup.queue.assign(set.begin(), set.begin() + 1 + preview);
        const bot::Plan first = plan_for(Game(setup));
        setup.queue.emplace_back();
        for (const PieceDefinition& unseen : set) {
            setup.queue.back() = unseen;
            setup.seed = rng.next();
            EXPECT_EQ(plan_for(Game(setup)), first) << "preview " << preview << ", then " << unseen.name;
        }
    }
}

TEST(Search, HoldsForThePieceThatFits) {
    roomfall::Setup setup = setup_of({4, 1, 6, 0}, {"O", drawn({"##", "##"})}, drawn({"###.", "###.", "###."}));
    setup.queue = {setup.rules.pieces.pieces[0], bar(3)};
    setup.rules.preview = 1;
    const bot::Plan plan = plan_for(Game(setup));
    EXPECT_TRUE(plan.hold);
    EXPECT_EQ(sorted(plan.cells), drawn({"...#", "...#", "...#"}));
}

TEST(Search, WithNoPreviewFillsTheHoldAndLooksAgain) {
    roomfall::Setup setup = preset_setup("pit-flat");
    setup.rules.preview = 0;
    Game game(setup);
    EXPECT_EQ(plan_for(game), (bot::Plan{true, {}, {Command::Hold}}));
    game.apply(Command::Hold);
    EXPECT_EQ(plan_for(game).commands.back(), Command::Drop);
}

TEST(Search, TucksUnderALedgeFromLevelThree) {
    roomfall::Setup setup = setup_of({6, 1, 8, 0}, bar(2), drawn({"###...", "##...#"}));
    setup.rules.hold = false;
    const auto tucks = [&](int level) { return sorted(plan_for(Game(setup), level).cells).front() == Cell{2, 0, 0}; };
    EXPECT_FALSE(tucks(2));
    EXPECT_TRUE(tucks(5));
}

TEST(Search, AnswersWhenEveryMoveLoses) {
    roomfall::Setup setup = setup_of({3, 3, 4, 0}, bar(2), drawn({"#.# .#. #.#", "#.# .#. #.#", "#.# .#. #.#"}));
    setup.rules.pieces.pieces = {{"square", drawn({"## ##"})}};
    Game game(setup);
    bot::Search search;
    search.start(game);
    EXPECT_EQ(think_in_slices(search, bot::frame_slice), 1);
    for (const Command command : search.plan().commands) game.apply(command);
    EXPECT_TRUE(game.ended());
}

TEST(Search, ScoresMoreWhereCrossesAndChainsPay) {
    bot::Skill modest = bot::skill_of(bot::strongest_level);
    modest.greedy = false;
    const Tally greedy = played_for(preset_setup("starter"), 200).tally();
    const Tally plain = played_for(preset_setup("starter"), 200, modest).tally();
    EXPECT_EQ(greedy.placed, 200);
    EXPECT_GT(greedy.score, plain.score * 5 / 4);
}

TEST(Search, PlaysEveryPreset) {
    for (const std::string_view name : formats::preset_names) {
        const Game game = played_for(preset_setup(name), 60);
        EXPECT_FALSE(game.ended()) << name;
        EXPECT_GT(game.tally().erased.total(), 0) << name;
    }
}

TEST(Search, ErasesWithEachKillModeAlone) {
    for (const KillModes kill : {KillModes{true, false, false}, {false, true, false}, {false, false, true}}) {
        roomfall::Setup setup = preset_setup("cross");
        setup.rules.size = {5, 3, 8, 0};
        setup.rules.live.kill = kill;
        EXPECT_FALSE(played_for(setup, 50).ended()) << kill.x << kill.z << kill.plane;
    }
}

TEST(Search, ClearsARoomThatStartsWithFullLines) {
    roomfall::Setup setup = preset_setup("starter");
    setup.cubes = drawn({"##### ##### #####", "##### ##### #####"});
    EXPECT_GE(played_for(setup, 1).tally().erased.x, 6);
}

TEST(Search, TakesTheLargestRoomInSlices) {
    Rng rng(9, Stream::Bot);
    roomfall::Setup setup = preset_setup("room");
    setup.rules.size = {32, 32, 60, 4};
    setup.cubes = ragged_stack(setup.rules.size, 30, 15, rng);
    const Game game(setup);
    bot::Search search;
    search.start(game);
    const int slices = think_in_slices(search, bot::frame_slice);
    EXPECT_GT(slices, 4);
    EXPECT_LT(slices, 2 * ticks_per_second);
    EXPECT_EQ(locked_by(game, search.plan().commands), sorted(search.plan().cells));
}

TEST(Levels, EachOutlastsTheOneBelow) {
    std::int64_t below = 0;
    for (int level = bot::levels.low; level <= bot::levels.high; ++level) {
        std::int64_t placed = 0;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            roomfall::Setup setup = preset_setup("pit-wild", seed);
            setup.rules.size = {3, 3, 5, 0};
            placed += played_for(setup, 40, bot::skill_of(level)).tally().placed;
        }
        EXPECT_GT(placed, below) << "level " << level;
        below = placed;
    }
}

}  // namespace
}  // namespace roomfall::test
