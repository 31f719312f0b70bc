#include <gmock/gmock.h>

#include "support/positions.hpp"

namespace roomfall::test {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAreArray;

constexpr RoomSize small{5, 5, 10};

Box piece_box(const Game& game) { return bounds(game.piece_cells()); }

TEST(Spawn, APieceAppearsAsDefinedCentredAndTouchingTheCeiling) {
    const Game game(setup_of({6, 5, 10, 2}, ell()));
    EXPECT_THAT(game.piece_cells(), UnorderedElementsAreArray(shifted(ell().cubes, {1, 11, 1})));
}

TEST(Spawn, ASetMayNameItsOwnHeight) {
    const auto bottom = [](Spawn spawn, int headroom) {
        roomfall::Setup setup = setup_of({5, 1, 10, headroom}, bar(3, Axis::Y));
        setup.rules.pieces.spawn = spawn;
        return piece_box(Game(setup)).low.y;
    };
    EXPECT_EQ(bottom(Spawn::TopLayer, 4), 7);
    EXPECT_EQ(bottom(Spawn::Above, 4), 10);
    EXPECT_EQ(bottom(Spawn::Above, 1), 8) << "never through the ceiling";
}

TEST(Spawn, APieceThatIsTooWideAppearsInItsLowestOrientationThatFits) {
    EXPECT_EQ(piece_box(Game(setup_of({3, 5, 10}, bar(4)))).size(), (Cell{1, 1, 4}));
    roomfall::Setup narrow = setup_of({3, 3, 10});
    narrow.queue = {bar(4)};
    EXPECT_EQ(piece_box(Game(narrow)).size(), (Cell{1, 4, 1}));
}

TEST(Spawn, PiecesLongerThanBothWidthAndDepthAreNotDealt) {
    roomfall::Setup setup = setup_of({3, 4, 10});
    setup.rules.pieces.pieces = {bar(5), bar(4), bar(5, Axis::Y), cube()};
    EXPECT_EQ(Game(setup).dealt_shapes(), 2);
}

TEST(Steering, AMoveOntoAFullOrOutNodeDoesNothingAndNamesIt) {
    Game game(setup_of({3, 3, 4}, cube(), {{1, 3, 0}}));
    game.apply(Command::XMinus);
    const Game at_wall = game;
    EXPECT_THAT(all_of_kind<event::Refused>(game.apply(Command::XMinus)).at(0).in_the_way, ElementsAre(Cell{-1, 3, 1}));
    EXPECT_EQ(game, at_wall);
    const Events events = play(game, {Command::XPlus, Command::ZMinus});
    EXPECT_EQ(all_of_kind<event::Moved>(events).at(0).step, (Cell{1, 0, 0}));
    EXPECT_THAT(all_of_kind<event::Refused>(events).at(0).in_the_way, ElementsAre(Cell{1, 3, 0}));
}

TEST(Steering, PlusTurnsAreAnticlockwiseFromThePositiveEnd) {
    EXPECT_EQ(turned({0, 1, 0}, *turn_of(Command::TurnXPlus)), (Cell{0, 0, 1}));
    EXPECT_EQ(turned({0, 0, 1}, *turn_of(Command::TurnYPlus)), (Cell{1, 0, 0}));
    Game game(setup_of(small, {"corner", drawn({"#..", "###"})}));
    game.apply(Command::TurnZPlus);
    EXPECT_EQ(normalised(game.piece_cells()), drawn({".#", ".#", "##"}));
}

TEST(Steering, OnlyKicksGetATurnOffTheCeiling) {
    roomfall::Setup setup = setup_of(small, bar(3));
    EXPECT_EQ(all_of_kind<event::Turned>(Game(setup).apply(Command::TurnZPlus)).at(0).kick, -up);
    setup.rules.kicks = false;
    EXPECT_FALSE(Game(setup).allows(Command::TurnZPlus));
}

TEST(Steering, APieceInAWellDoesNotKickThroughItsSide) {
    Game game(setup_of({7, 1, 5}, bar(3, Axis::Y), drawn({"..#.#..", "..#.#..", "..#.#..", "..#.#..", "..#.#.."})));
    EXPECT_FALSE(game.allows(Command::TurnZPlus));
    EXPECT_FALSE(game.allows(Command::TurnZMinus));
}

TEST(Steering, AOneDeepRoomAllowsTurnsAboutZOnly) {
    const Game game(setup_of({5, 1, 10}, bar(3)));
    for (const Turn turn : all_turns) EXPECT_EQ(game.allows(command_for(turn)), turn.axis == Axis::Z);
}

TEST(Steering, TurnTablesGoClockwiseAndTryTheirOwnKicksInOrder) {
    const TurnTable lying{bar(2).cubes, {{0, 9, 0}, {1, -1, 0}, {0, -1, 0}}, {}};
    Game game(setup_of({4, 1, 6}, {"domino", {}, {lying, {bar(2, Axis::Y).cubes}}}));
    EXPECT_FALSE(game.allows(Command::TurnZPlus));
    game.apply(Command::TurnZMinus);
    EXPECT_THAT(game.piece_cells(), ElementsAre(Cell{2, 4, 0}, Cell{2, 5, 0}));
}

TEST(Gravity, ThePieceFallsALayerEachFallTicks) {
    roomfall::Setup setup = setup_of(small);
    setup.rules.live.speed = 2;
    Game game(setup);
    EXPECT_TRUE(let_pass(game, 47).empty());
    EXPECT_EQ(all_of_kind<event::Fell>(game.tick()).size(), 1U);
    let_pass(game, 48);
    EXPECT_EQ(piece_box(game).low.y, 7);
}

TEST(Gravity, TheCounterRestartsWithEachDownAndEachNewPieceButNoOtherMove) {
    const auto ticks_to_fall_after = [](Command command) {
        Game game(setup_of(small));
        let_pass(game, 50);
        game.apply(command);
        int ticks = 1;
        while (game.tick().empty()) ++ticks;
        return ticks;
    };
    EXPECT_EQ(ticks_to_fall_after(Command::Down), 60);
    EXPECT_EQ(ticks_to_fall_after(Command::Drop), 60);
    EXPECT_EQ(ticks_to_fall_after(Command::Hold), 60);
    EXPECT_EQ(ticks_to_fall_after(Command::XPlus), 10);
}

// A cube at rest on a ledge one layer high, with the floor two steps to its right.
Game resting_cube(int lock_delay = 30) {
    roomfall::Setup setup = setup_of({5, 1, 6}, cube(), drawn({"####."}));
    setup.rules.lock_delay = lock_delay;
    Game game(setup);
    while (game.allows(Command::Down)) game.apply(Command::Down);
    return game;
}

int ticks_to_lock(Game game) {
    int ticks = 0;
    for (; game.tally().placed == 0; ++ticks) game.tick();
    return ticks;
}

// Waits, then steps left or back, `times` times.
void shuffle(Game& game, int times) {
    for (int i = 0; i < times; ++i) {
        let_pass(game, 10);
        game.apply(i % 2 == 0 ? Command::XMinus : Command::XPlus);
    }
}

TEST(LockDelay, APieceLocksAfterThatManyTicksAtRest) {
    EXPECT_EQ(ticks_to_lock(resting_cube()), 30);
    EXPECT_EQ(ticks_to_lock(resting_cube(0)), 1);
}

TEST(LockDelay, DownNeitherLocksNorRestartsTheWait) {
    Game game = resting_cube();
    let_pass(game, 10);
    game.apply(Command::Down);
    EXPECT_EQ(ticks_to_lock(game), 20);
}

TEST(LockDelay, FifteenMovesRestartTheWaitAndTheSixteenthDoesNot) {
    Game fifteen = resting_cube();
    shuffle(fifteen, 15);
    EXPECT_EQ(ticks_to_lock(fifteen), 30);
    Game sixteen = resting_cube();
    shuffle(sixteen, 16);
    EXPECT_EQ(ticks_to_lock(sixteen), 20);
}

TEST(LockDelay, ATurnRestartsTheWait) {
    Game game = resting_cube();
    let_pass(game, 10);
    game.apply(Command::TurnZPlus);
    EXPECT_EQ(ticks_to_lock(game), 30);
}

TEST(LockDelay, ANewLowestLayerRenewsTheRestarts) {
    Game game = resting_cube();
    shuffle(game, 16);
    play(game, {Command::XPlus, Command::XPlus, Command::Down});
    let_pass(game, 10);
    game.apply(Command::TurnZPlus);
    EXPECT_EQ(ticks_to_lock(game), 30);
}

TEST(LockDelay, KickingUpAndComingBackRenewsNothing) {
    Game game(setup_of(small, bar(3)));
    while (game.allows(Command::Down)) game.apply(Command::Down);
    for (int round = 0; round < 100 && game.tally().placed == 0; ++round) {
        play(game, {Command::TurnZPlus, Command::TurnZMinus, Command::Down});
        let_pass(game, 10);
    }
    EXPECT_EQ(game.tally().placed, 1);
}

TEST(Drop, LocksOnTheGhostAtOnceAndTheNextPieceIsInPlay) {
    Game game(setup_of(small, ell(), {{1, 2, 1}}));
    const Cells ghost = game.ghost_cells();
    const Events events = game.apply(Command::Drop);
    const event::Locked locked = std::get<event::Locked>(events.front());
    EXPECT_EQ(locked.cells, ghost);
    EXPECT_TRUE(locked.dropped);
    EXPECT_EQ(locked.fall, 6);
    EXPECT_TRUE(std::holds_alternative<event::Appeared>(events.back()));
    EXPECT_EQ(game.ticks(), 0);
}

TEST(Drop, TheCubesKeepThePaintThatTheyFellWith) {
    Game game(setup_of(small, ell()));
    const Piece piece = *game.piece();
    const Cells ghost = game.ghost_cells();
    game.apply(Command::Drop);
    for (int i = 0; i < 4; ++i) EXPECT_EQ(game.room().paint(ghost[i]), piece.paint(i));
}

TEST(Hold, TakesTheNextPieceThenSwapsOncePerLock) {
    roomfall::Setup setup = setup_of(small);
    setup.queue = {ell(), bar(2), bar(3)};
    Game game(setup);
    const Cells as_it_appeared = game.piece_cells();
    const Events events = play(game, {Command::XPlus, Command::TurnYPlus, Command::Hold, Command::Hold});
    EXPECT_EQ(all_of_kind<event::Held>(events).size(), 1U);
    EXPECT_EQ(all_of_kind<event::Refused>(events).size(), 1U);
    EXPECT_EQ(game.piece_cells().size(), 2U);

    play(game, {Command::Drop, Command::Hold});
    EXPECT_EQ(game.piece_cells(), as_it_appeared);
    EXPECT_EQ(game.shape(game.held().value()).cubes({}).size(), 3U);
}

TEST(Hold, IsRefusedWhereTheRulesHaveNone) {
    roomfall::Setup setup = setup_of(small);
    setup.rules.hold = false;
    Game game(setup);
    game.apply(Command::Hold);
    EXPECT_EQ(game, Game(setup));
}

}  // namespace
}  // namespace roomfall::test
