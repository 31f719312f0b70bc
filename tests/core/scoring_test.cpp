#include "core/scoring.hpp"

#include <gmock/gmock.h>

#include "core/spin.hpp"
#include "support/positions.hpp"

namespace roomfall::test {
namespace {

using testing::ElementsAre;

Score modern(int lines, Spin spin = Spin::None) {
    return lines == 0 ? spin_points(spin, 1, Scoring::Modern)
                      : wave_points({.units = lines, .spin = spin}, Scoring::Modern, {});
}

TEST(Modern, HasTheUsualTable) {
    EXPECT_THAT((std::array{modern(1), modern(2), modern(3), modern(4), modern(5)}),
                ElementsAre(100, 300, 500, 800, 1200));
    const auto with = [](Spin spin) { return std::array{modern(0, spin), modern(1, spin), modern(2, spin)}; };
    EXPECT_THAT(with(Spin::Full), ElementsAre(400, 800, 1200));
    EXPECT_THAT(with(Spin::Mini), ElementsAre(100, 200, 400));
    EXPECT_EQ(modern(3, Spin::Full), 1600);
    for (const auto& [lines, added] : {std::pair(1, 800), {2, 1200}, {3, 1800}, {4, 2000}})
        EXPECT_EQ(flair_points({.emptied = true}, {.units = lines, .speed = 2}, 0, Scoring::Modern), 2 * added);
}

TEST(Modern, FoursBackToBackCountHalfAgainAndACombosPiecesAddMoreEach) {
    roomfall::Setup setup = setup_of({5, 1, 16}, bar(4, Axis::Y));
    setup.rules.live.scoring = Scoring::Modern;
    for (int y = 0; y < 10; ++y) setup.cubes.insert(setup.cubes.end(), {{0, y, 0}, {1, y, 0}, {3, y, 0}, {4, y, 0}});
    setup.queue = {bar(4, Axis::Y), bar(4, Axis::Y), cube()};
    Game game(setup);
    std::array<Score, 3> points{};
    for (Score& each : points) each = all_of_kind<event::Erased>(drop_and_settle(game)).at(0).points;
    EXPECT_THAT(points, ElementsAre(800, 1200 + 50, 100 + 100));
}

TEST(Modern, DropsPayOnlyForLayersLowerThanThePieceHasBeen) {
    roomfall::Setup setup = setup_of({5, 1, 10});
    setup.rules.live = {.scoring = Scoring::Modern, .speed = 3};
    Game game(setup);
    const int height = game.piece_cells().front().y;
    play(game, {Command::Down, Command::Down, Command::Drop});
    EXPECT_EQ(game.tally().score, 2 + 2 * (height - 2));
}

TEST(Spins, FollowTheThreeCornerRule) {
    const Cells pointing_down = drawn({"###", ".#."});
    const auto spin = [](std::initializer_list<std::string_view> stack, const Cells& piece, LastTurn turn = {}) {
        return spin_of(grid_of({3, 1, 6}, drawn(stack)), piece, turn);
    };
    EXPECT_EQ(spin({"#..", "...", "#.#"}, pointing_down), Spin::Full);
    EXPECT_EQ(spin({"...", "...", "#.#"}, pointing_down), Spin::None);
    EXPECT_EQ(spin({"#.#", "...", "#.."}, pointing_down), Spin::Mini);
    EXPECT_EQ(spin({"#.#", "...", "#.."}, pointing_down, {.far_kick = true}), Spin::Full);
    EXPECT_EQ(spin({"#.#", "...", "#.#"}, pointing_down, {Axis::Y}), Spin::None) << "not in its own plane";
    EXPECT_EQ(spin({"#..", "..."}, drawn({".#.", "###"})), Spin::Mini) << "the floor is two corners";
    EXPECT_EQ(spin({"#.#", "...", "..#"}, drawn({"###", "#.."})), Spin::None) << "not a T";
}

TEST(Arcade, PerCubeSingleLinesPayLeastACrossMoreAndAPlaneMost) {
    const auto each = [](WaveSize wave) { return wave_points(wave, Scoring::Arcade, {}) / wave.cubes; };
    const Score single = each({.units = 1, .cubes = 6});
    const Score cross = each({.units = 2, .cubes = 11, .cross = true});
    const Score many = each({.units = 9, .cubes = 33, .cross = true});
    const Score plane = each({.units = 15, .cubes = 36, .planes = 1, .plane_cubes = 36});
    EXPECT_THAT((std::array{single, cross, many, plane}), ElementsAre(10, 30, 50, 70));
    EXPECT_EQ(each({.units = 1, .cubes = 6, .number = 2}), 2 * single);
}

TEST(Scoring, TheEarlierKindsPayNothingForFlair) {
    for (const Scoring scoring : {Scoring::Speed, Scoring::Table, Scoring::Chain}) {
        EXPECT_EQ(flair_points({Spin::Full, 5, true, true}, {.units = 4}, 800, scoring), 0);
        EXPECT_EQ(spin_points(Spin::Full, 1, scoring) + drop_points(Descent::Hard, 9, scoring), 0);
    }
}

}  // namespace
}  // namespace roomfall::test
