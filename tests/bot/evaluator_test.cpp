#include <gtest/gtest.h>

#include "assets/assets.hpp"
#include "bot/evaluator.hpp"
#include "bot/model_library.hpp"
#include "games.hpp"

namespace roomfall::test {
namespace {

using bot::doubling;

// Calls check(game, placement) for some of the places in each of many odd games.
template <typename Check>
void for_odd_placements(std::uint64_t seed, Check check) {
    Rng rng(seed, Stream::Bot);
    for (int round = 0; round < 120 && !testing::Test::HasFailure(); ++round) {
        const Game game = odd_game(rng);
        const bot::MoveTable move_table(game.shape(game.piece()->shape), game.rules().size, game.rules().kicks);
        bot::MoveGenerator generator;
        generator.start(game.grid(), move_table, game.piece()->pose);
        bot::Nodes budget = bot::unlimited;
        generator.advance(budget);
        std::vector<bot::Placement> placements = generator.placements();
        rng.shuffle(placements);
        placements.resize(std::min<std::size_t>(placements.size(), 10));
        SCOPED_TRACE(testing::Message() << "round " << round << game.grid());
        for (const bot::Placement& placement : placements) check(game, placement);
    }
}

TEST(Outcome, IsWhatTheGameMakesOfThePlacement) {
    for_odd_placements(4, [](const Game& game, const bot::Placement& placement) {
        Game played = game;
        for (const Command command : bot::find_route(game, placement.cells()).value_or(bot::Commands{})) {
            played.apply(command);
        }
        while (played.status() == Status::Erasing) played.tick();
        Grid grid = game.grid();
        const bot::Outcome outcome = bot::lock(grid, placement, game.rules(), game.live());
        EXPECT_EQ(grid, played.grid());
        EXPECT_EQ(outcome.units, played.tally().erased.total());
        EXPECT_EQ(outcome.lost, played.ended() && played.loss()->cause != Loss::NoRoom);
    });
}

TEST(Evaluator, WeighsAPlacementAsItWouldTheWholeRoomAfterIt) {
    for_odd_placements(5, [](const Game& game, const bot::Placement& placement) {
        const Rules& rules = game.rules();
        bot::Model model = bot::blank_model(bot::Family::Planes, 10);
        Rng rng(1, Stream::Bot);
        for (bot::Weight& weight : model.weights) weight = static_cast<bot::Weight>(rng.below(201) - 100);
        bot::Evaluator evaluator(model, rules, game.live());
        evaluator.look_at(game.grid());
        const Shape& next = game.shape(0);

        Grid after = game.grid();
        const bool lost = bot::lock(after, placement, rules, game.live()).lost || !bot::can_appear(after, next);
        bot::Surface whole(model, rules.size, bot::usable_height(rules), game.live().kill);
        const bot::Risk expected = whole.look_at(after) + (lost ? bot::loss_risk : 0);
        EXPECT_EQ(evaluator.weigh(placement, &next).risk, expected);
        EXPECT_EQ(evaluator.weigh(placement, &next).risk, expected) << "Weighing must leave nothing behind.";
    });
}

TEST(Risk, AveragesChancesAndNotTheirLogarithms) {
    EXPECT_EQ(bot::average_risk(std::vector<bot::Risk>{700, 700, 700}), 700);
    EXPECT_NEAR(bot::average_risk(std::vector<bot::Risk>{0, -100 * doubling}), -doubling, 1);
    // (4 + 2 + 1 + 1) / 4 is 2.
    EXPECT_NEAR(bot::average_risk(std::vector<bot::Risk>{2 * doubling, doubling, 0, 0}), doubling, 1);
}

TEST(Model, EveryFamilyHasWeightsThatSurviveAWrite) {
    for (std::size_t i = 0; i < bot::family_names.size(); ++i) {
        const std::string path = "data/bot/" + std::string(bot::family_names[i]) + ".weights";
        EXPECT_TRUE(bot::encode(bot::built_in_model(static_cast<bot::Family>(i))) == assets::get(path)) << path;
    }
}

TEST(Model, AFileOfAnotherSizeOrVersionIsRefused) {
    std::string bytes = bot::encode(bot::built_in_model(bot::Family::Planes));
    EXPECT_FALSE(bot::decode(bot::Family::NarrowFlat, bytes));
    EXPECT_FALSE(bot::decode(bot::Family::Planes, bytes.substr(0, bytes.size() - 1)));
    bytes[bytes.find('1')] = '2';
    EXPECT_FALSE(bot::decode(bot::Family::Planes, bytes));
}

}  // namespace
}  // namespace roomfall::test
