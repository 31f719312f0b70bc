#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/plain_grid.hpp"
#include "support/positions.hpp"

namespace roomfall::test {
namespace {

// Each of these draws from the property that is running, so that a failure shrinks.
int any_from(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high + 1)); }
bool any_flag() { return any_from(0, 1) == 1; }
Turn any_turn() { return all_turns[any_from(0, 5)]; }
Rng any_rng() { return {static_cast<std::uint64_t>(any_from(0, 1'000'000)), Stream::Effects}; }

RoomSize any_size() {
    const int width = any_from(3, 7);
    const int depth = any_from(2, 6);
    const int height = any_from(0, 7) == 7 ? 60 : any_from(4, 10);
    return {width, depth == 2 ? 1 : depth, height, any_from(0, 4)};
}

LiveRules any_live_rules(RoomSize size) {
    return {.kill = {any_flag(), any_flag() && !size.one_deep(), any_flag()},
            .erase_order = static_cast<EraseOrder>(any_from(0, 1)),
            .scoring = static_cast<Scoring>(any_from(0, 4)),
            .speed = any_from(1, 10)};
}

PieceDefinition any_piece(int most_cubes) {
    Rng rng = any_rng();
    // Growing from the newest cube makes the long, bent pieces that need the furthest kicks.
    const bool snake = any_flag();
    Cells cubes{{}};
    for (const int count = any_from(1, most_cubes); std::ssize(cubes) < count;) {
        const Cell from = snake && rng.below(8) != 0 ? cubes.back() : cubes[rng.below(static_cast<int>(cubes.size()))];
        const Cell next = from + face_steps[rng.below(6)];
        if (std::find(cubes.begin(), cubes.end(), next) == cubes.end()) cubes.push_back(next);
    }
    return {"any", normalised(cubes)};
}

// Layers of differing density, so that full lines and planes are common.
Room any_room(RoomSize size, int layers, const std::vector<int>& percents = {0, 50, 85, 95, 100}) {
    Rng rng = any_rng();
    Room room(size);
    for (int y = 0; y < layers; ++y) {
        const int percent = percents[rng.below(static_cast<int>(percents.size()))];
        for (int column = 0; column < size.columns(); ++column) {
            const Paint paint{static_cast<std::uint8_t>(y), static_cast<std::uint8_t>(column)};
            if (rng.below(100) < percent) room.fill({column % size.width, y, column / size.width}, paint);
        }
    }
    return room;
}

roomfall::Setup any_setup() {
    const RoomSize size = any_size();
    roomfall::Setup setup = setup_of(size, cube(), any_room(size, size.height / 2).grid().cells());
    setup.seed = any_rng().next();
    Rules& rules = setup.rules;
    for (int i = 0; i < 3; ++i) rules.pieces.pieces.push_back(any_piece(4));
    rules.live = any_live_rules(size);
    rules.fade_ticks = any_from(0, 4);
    rules.lock_delay = any_from(0, 4);
    rules.top_out = static_cast<TopOut>(any_from(0, 1));
    rules.randomizer = static_cast<Randomizer>(any_from(0, 1));
    rules.freeze_cubes = any_from(0, 3);
    rules.freeze_pieces = any_from(1, 4);
    rules.half_turns = any_flag();
    rules.lock_limit = any_from(0, 6);
    return setup;
}

// A command or a tick.
Events act(Game& game, Rng& rng) {
    const int choice = rng.below(std::ssize(command_names) + 5);
    return choice < std::ssize(command_names) ? game.apply(static_cast<Command>(choice)) : game.tick();
}

// Every pose of `shape` that fits, among a few hundred drawn at random.
std::vector<Pose> any_poses(const Grid& grid, const Shape& shape) {
    Rng rng = any_rng();
    std::vector<Pose> poses;
    for (int i = 0; i < 200; ++i) {
        const Pose pose{rng.below(static_cast<int>(shape.orientations.size())),
                        {rng.below(grid.size().width + 2) - 2, rng.below(grid.size().ceiling() + 2) - 2,
                         rng.below(grid.size().depth + 2) - 2}};
        if (grid.fits(shape.cubes(pose), pose.origin)) poses.push_back(pose);
    }
    return poses;
}

RC_GTEST_PROP(Bitboards, EraseAndSinkAsThePlainGridDoesWaveAfterWave, ()) {
    const RoomSize size = any_size();
    const LiveRules live = any_live_rules(size);
    Room room = any_room(size, size.ceiling());
    PlainGrid plain(room);
    while (const auto erasure = find_erasure(room.grid(), live.kill, live.erase_order)) {
        const std::vector<Unit> units = plain.wave(live.kill, live.erase_order);
        RC_ASSERT(std::is_permutation(units.begin(), units.end(), erasure->units.begin(), erasure->units.end()));
        RC_ASSERT(erasure->cubes.count() == plain.erase(units));
        room.erase(erasure->cubes);
        RC_ASSERT(PlainGrid(room) == plain);
    }
    RC_ASSERT(plain.wave(live.kill, live.erase_order).empty());
}

RC_GTEST_PROP(Bitboards, DropAsFarAsThePlainGridDoes, ()) {
    const RoomSize size = any_size();
    const PieceDefinition piece = any_piece(5);
    RC_PRE(fits_room(piece, size));
    const Room room = any_room(size, size.ceiling(), {0, 0, 0, 10, 30});
    const PlainGrid plain(room);
    const Shape shape = make_shape(piece, size, Spawn::Ceiling);
    for (const Pose pose : any_poses(room.grid(), shape)) {
        const Cells& cubes = shape.cubes(pose);
        RC_ASSERT(room.grid().drop_distance(cubes, pose.origin) == plain.drop_distance(cubes, pose.origin));
    }
}

RC_GTEST_PROP(AnyGame, ConservesCubesWhateverIsDoneInAnyPhase, ()) {
    Game game(any_setup());
    const LiveRules later = any_live_rules(game.rules().size);
    Rng rng = any_rng();
    int cubes = game.grid().count();
    Score score = 0;
    for (int step = 0; step < 200; ++step) {
        if (rng.below(50) == 0) game.change_rules(later);
        const Events events = act(game, rng);
        for (const auto& locked : all_of_kind<event::Locked>(events)) cubes += static_cast<int>(locked.cells.size());
        for (const auto& erased : all_of_kind<event::Erased>(events)) {
            cubes -= erased.erasure.cubes.count();
            score += erased.points;
        }
        const Tally& tally = game.tally();
        RC_ASSERT(game.grid().count() == cubes);
        RC_ASSERT(std::ssize(game.setup().cubes) + tally.cubes_placed - tally.cubes_erased == cubes);
        if (game.rules().live.scoring != Scoring::Modern && later.scoring != Scoring::Modern)
            RC_ASSERT(tally.score == score);
        RC_ASSERT(game.grid().fits(game.piece_cells(), {}));
    }
}

RC_GTEST_PROP(AnyGame, RepeatsFromItsSeedAndFromACopy, ()) {
    const auto played_on = [](Game game, Rng rng) {
        for (int step = 0; step < 100; ++step) act(game, rng);
        return game;
    };
    const roomfall::Setup setup = any_setup();
    const Rng rng = any_rng();
    const Game game(setup);
    RC_ASSERT(played_on(game, rng) == played_on(Game(setup), rng));
    RC_ASSERT(game == Game(setup));
}

RC_GTEST_PROP(Turns, CancelTheirOppositeAndComeBackAfterFour, ()) {
    const Grid open({32, 32, 60});
    const Shape shape = make_shape(any_piece(8), open.size(), Spawn::Ceiling);
    for (int orientation = 0; orientation < std::ssize(shape.orientations); ++orientation) {
        const Pose start{orientation, {12, 30, 12}};
        const auto after = [&](std::initializer_list<Turn> turns) {
            Pose pose = start;
            for (const Turn turn : turns) pose = try_turn(open, shape, pose, turn, true).value();
            return sorted(shape.cells(pose));
        };
        for (const Turn turn : all_turns) {
            RC_ASSERT(after({turn, turn.opposite()}) == after({}));
            RC_ASSERT(after({turn, turn, turn, turn}) == after({}));
        }
    }
}

RC_GTEST_PROP(Turns, AllWorkOnTheFirstTickInAnEmptyRoomThatTheResultFits, ()) {
    const RoomSize size = any_size();
    roomfall::Setup setup = setup_of(size);
    setup.queue = {any_piece(max_piece_cubes)};
    RC_PRE(fits_room(setup.queue.front(), size));
    const Game start(setup);
    for (const Turn turn : all_turns) {
        Cells wanted = start.piece_cells();
        for (Cell& cell : wanted) cell = turned(cell, turn);
        const bool fits = start.grid().fits(normalised(wanted), {}) && (turn.axis == Axis::Z || !size.one_deep());
        Game game = start;
        RC_ASSERT(all_of_kind<event::Turned>(game.apply(command_for(turn))).size() == (fits ? 1U : 0U));
        if (fits) RC_ASSERT(normalised(game.piece_cells()) == normalised(wanted));
    }
}

// Where the old and the new cells form one body, no Full node can lie between them.
RC_GTEST_PROP(Kicks, NeverPassThroughAFullNode, ()) {
    const RoomSize size{7, 7, 9};
    const Grid grid = any_room(size, any_from(1, size.height), {0, 10, 30}).grid();
    const Shape shape = make_shape(any_piece(7), size, Spawn::Ceiling);
    for (const Pose pose : any_poses(grid, shape)) {
        for (const Turn turn : all_turns) {
            const std::optional<Pose> kicked = try_turn(grid, shape, pose, turn, true);
            if (!kicked) continue;
            Cells both = shape.cells(pose);
            for (const Cell cell : shape.cells(*kicked)) {
                if (std::find(both.begin(), both.end(), cell) == both.end()) both.push_back(cell);
            }
            RC_ASSERT(grid.fits(both, {}));
            RC_ASSERT(joined_face_to_face(both) || bounds(both).low.y >= grid.top());
        }
    }
}

RC_GTEST_PROP(Kicks, AreAlikeFromAllFourSides, ()) {
    constexpr Turn orbit{Axis::Y, Sense::Anticlockwise};
    const auto orbited = [&](Cells cells) {
        for (Cell& cell : cells) cell = turned(cell, orbit);
        return cells;
    };
    const auto shifts = [](const std::vector<Kick>& kicks) {
        Cells cells;
        for (const Kick& kick : kicks) cells.push_back(kick.shift);
        return cells;
    };
    const Shape shape = make_shape(any_piece(6), {}, Spawn::Ceiling);
    const Turn turn = any_turn();
    const Turn same_turn = *std::find_if(all_turns.begin(), all_turns.end(),
                                         [&](Turn other) { return other.pole() == turned(turn.pole(), orbit); });
    for (const Orientation& from : shape.orientations) {
        // Such a piece has no side of its own to favour.
        const bool two_faced = normalised(orbited(orbited(from.cubes))) == normalised(from.cubes);
        if (two_faced && turn.axis == Axis::Y) continue;
        const Transition transition = from.turns[turn.index()].value();
        const Cells& to = shape.orientations[transition.orientation].cubes;
        RC_ASSERT(shifts(built_in_kicks(orbited(from.cubes), orbited(to), same_turn)) ==
                  orbited(shifts(transition.kicks)));
    }
}

}  // namespace
}  // namespace roomfall::test
