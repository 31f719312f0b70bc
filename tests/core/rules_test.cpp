#include <gmock/gmock.h>

#include "support/positions.hpp"

namespace roomfall::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::UnorderedElementsAre;

std::string problem_after(void (*edit)(Rules&)) {
    Rules rules = setup_of({}, bar(4)).rules;
    edit(rules);
    const auto problem = find_problem(rules);
    return problem ? problem->key + " " + problem->text() : "none";
}

TEST(RuleProblems, TheEndsOfEachRangeAreAllowed) {
    EXPECT_EQ(problem_after([](Rules& r) { r.size = {32, 32, 60, 4}; }), "none");
    EXPECT_EQ(problem_after([](Rules& r) { r.size = {4, 1, 4, 0}; }), "none");
    EXPECT_EQ(problem_after([](Rules& r) { r.fade_ticks = r.lock_delay = 120; }), "none");
    EXPECT_EQ(problem_after([](Rules& r) { r.live = {.kill = {.x = false}, .speed = 10}; }), "none");
}

TEST(RuleProblems, AValueOutOfRangeIsNamedWithItsRange) {
    EXPECT_EQ(problem_after([](Rules& r) { r.size.width = 33; }), "width must be from 3 to 32, not 33");
    EXPECT_EQ(problem_after([](Rules& r) { r.size.depth = 2; }), "depth must be 1, or from 3 to 32, not 2");
    EXPECT_EQ(problem_after([](Rules& r) { r.size.height = 3; }), "height must be from 4 to 60, not 3");
    EXPECT_EQ(problem_after([](Rules& r) { r.size.headroom = 5; }), "headroom must be from 0 to 4, not 5");
    EXPECT_EQ(problem_after([](Rules& r) { r.fade_ticks = -1; }), "fade_ticks must be from 0 to 120, not -1");
    EXPECT_EQ(problem_after([](Rules& r) { r.lock_delay = 121; }), "lock_delay must be from 0 to 120, not 121");
    EXPECT_EQ(problem_after([](Rules& r) { r.preview = 6; }), "preview must be from 0 to 5, not 6");
    EXPECT_EQ(problem_after([](Rules& r) { r.live.speed = 11; }), "speed must be from 1 to 10, not 11");
}

TEST(RuleProblems, ListsAndCombinationsNameTheirKey) {
    using testing::StartsWith;
    EXPECT_THAT(problem_after([](Rules& r) { r.fall_ticks = {}; }), StartsWith("fall_ticks must not be empty"));
    EXPECT_THAT(problem_after([](Rules& r) { r.fall_ticks = {5, 0}; }), StartsWith("fall_ticks must be from 1"));
    EXPECT_THAT(problem_after([](Rules& r) { r.points = {}; }), StartsWith("points must not be empty"));
    EXPECT_THAT(problem_after([](Rules& r) { r.points.resize(1001); }), StartsWith("points may have 1000"));
    EXPECT_THAT(problem_after([](Rules& r) { r.speed_steps = {9, 3}; }), StartsWith("speed_steps must be in rising"));
    EXPECT_THAT(problem_after([](Rules& r) { r.size = {3, 3, 9}; }), StartsWith("pieces none of these"));
    EXPECT_THAT(problem_after([](Rules& r) { r.pieces.rooms = SetRooms::OneDeep; }), StartsWith("pieces these"));
    EXPECT_THAT(problem_after([](Rules& r) {
                    r.size.depth = 1;
                    r.live.kill.z = true;
                }),
                StartsWith("kill_z"));
}

// Records hold only a seed, so these values may never change.
TEST(Rng, IsPinned) {
    Rng rng(1, Stream::Pieces);
    EXPECT_EQ(rng.next(), 0x4181b152fb77616fU);
    EXPECT_EQ(rng.below(1000), 162);
    std::vector<int> items{0, 1, 2, 3, 4, 5, 6};
    rng.shuffle(items);
    EXPECT_THAT(items, ElementsAre(3, 1, 2, 6, 4, 5, 0));
    EXPECT_EQ(Rng(1, Stream::Paint).next(), 0x528bbb6dbfaaa791U);
}

std::vector<ShapeId> dealt(Dealer& dealer, int count) {
    std::vector<ShapeId> shapes(count);
    std::generate(shapes.begin(), shapes.end(), [&] { return dealer.deal(); });
    return shapes;
}

TEST(Dealer, ABagDealsEachShapeOnceARoundAfterTheQueue) {
    Dealer dealer({}, 4, 1, {3, 3, 9});
    EXPECT_THAT(dealt(dealer, 3), ElementsAre(3, 3, 9));
    for (int round = 0; round < 20; ++round) EXPECT_THAT(dealt(dealer, 4), UnorderedElementsAre(0, 1, 2, 3));
}

TEST(Dealer, UniformIsEvenButKeepsNoRounds) {
    Dealer dealer({.randomizer = Randomizer::Uniform}, 4, 1, {});
    std::array<int, 4> counts{};
    for (const ShapeId shape : dealt(dealer, 4000)) ++counts.at(shape);
    EXPECT_THAT(counts, Each(testing::AllOf(testing::Gt(900), testing::Lt(1100))));
    EXPECT_THAT(counts, testing::Not(Each(1000)));
}

TEST(Dealer, ThePreviewShowsWhatComesAndNeverChangesIt) {
    Dealer blind({.preview = 0}, 7, 5, {});
    Dealer sighted({.preview = 5}, 7, 5, {});
    EXPECT_EQ(dealt(blind, 30), dealt(sighted, 30));
    EXPECT_THAT(dealt(blind, 5), testing::ElementsAreArray(sighted.shown()));
}

TEST(Dealer, APlayerWhoCountsKnowsTheLastOfABag) {
    Dealer dealer({.preview = 0}, 3, 1, {});
    dealt(dealer, 2);
    const std::vector<ShapeId> possible = dealer.possible_next();
    EXPECT_THAT(possible, ElementsAre(dealer.deal()));
    EXPECT_THAT(dealer.possible_next(), ElementsAre(0, 1, 2));
}

TEST(Geometry, CubesThatShareOnlyAnEdgeAreNotJoined) {
    EXPECT_TRUE(joined_face_to_face(drawn({"#.#", "###"})));
    EXPECT_FALSE(joined_face_to_face(drawn({"..#", "##."})));
}

TEST(Geometry, SymmetryCutsDownTheOrientations) {
    EXPECT_EQ(distinct_orientations(cube().cubes).size(), 1U);
    EXPECT_EQ(distinct_orientations(bar(4).cubes).size(), 3U);
    EXPECT_EQ(distinct_orientations(ell().cubes).size(), 24U);
}

}  // namespace
}  // namespace roomfall::test
