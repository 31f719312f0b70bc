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
        bot::Evaluator evaluator(model, rules, game.live(), bot::Reach::Tucks);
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

TEST(Evaluator, WeighsAPlacementInAPitAsTheNetDoesWithEitherInstructionSet) {
    Rng rng(6, Stream::Bot);
    for (int round = 0; round < 150; ++round) {
        roomfall::Setup setup = preset_setup("pit-wild", rng.next());
        Rules& rules = setup.rules;
        rules.size = {3, 3, round % 10 == 0 ? 60 : 4 + rng.below(20), rng.below(5)};
        rules.top_out = round % 3 == 0 ? TopOut::Layer : TopOut::Blocked;
        setup.cubes = ragged_stack(rules.size, rng.below(rules.size.height + 1), rng.below(30), rng);
        const Game game(setup);
        if (game.piece() == nullptr) continue;
        const bot::Reach reach = round % 2 == 0 ? bot::Reach::Tucks : bot::Reach::Drops;
        const bot::Position position = bot::position_of(game);
        bot::Evaluator evaluator(position.model(reach), rules, game.live(), reach);
        const bot::PitNet plain(position.model(reach), bot::usable_height(rules), reach, bot::InstructionSet::Plain);
        bot::Survey survey;
        survey.start({&game.grid(), &position.move_table(game.piece()->shape), game.piece()->pose, &game.shape(0)});
        bot::Nodes budget = bot::unlimited;
        survey.advance(evaluator, budget, [&](const bot::Placement& placement, const bot::Verdict& verdict) {
            Grid after = game.grid();
            const bool lost =
                bot::lock(after, placement, rules, game.live()).lost || !bot::can_appear(after, game.shape(0));
            EXPECT_EQ(verdict.risk, plain.risk(bot::pit_of(after)) + (lost ? bot::loss_risk : 0)) << after;
        });
    }
}

TEST(PitInputs, PickOnlyRowsThatThereAre) {
    Rng rng(7, Stream::Bot);
    for (int round = 0; round < 5000; ++round) {
        bot::Pit pit{};
        const int top = round % 5 == 0 ? column_layers : rng.below(12);
        for (Column& column : pit) {
            const Column cubes = rng.next();
            column = (round % 2 == 0 ? cubes : cubes | rng.next()) &
                     layers_below(std::max(0, top - rng.below(1 + round % 7)));
        }
        const bot::PitInputs inputs(pit, 1 + rng.below(60));
        ASSERT_LE(inputs.end() - inputs.begin(), bot::pit_row::most_picked);
        for (const int row : inputs) ASSERT_TRUE(row >= 0 && row < bot::pit_row::count) << row << " in round " << round;
    }
}

TEST(PitNet, MindsAHoleMoreTheMoreMustBeErasedToOpenIt) {
    for (const bot::Reach reach : {bot::Reach::Tucks, bot::Reach::Drops}) {
        const bot::PitNet net(bot::built_in_model(bot::Family::NarrowWild), 18, reach);
        // The same cubes: three layers that each lack one. They are in one shaft under a lid, or each under another.
        EXPECT_LT(net.risk({0b1000, 0b1111, 0b1111, 0b111, 0b111, 0b111, 0b111, 0b111, 0b111}),
                  net.risk({0b1011, 0b1101, 0b1110, 0b111, 0b111, 0b111, 0b111, 0b111, 0b111}));
    }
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
