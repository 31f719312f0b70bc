#include "bot/packer.hpp"

#include <gtest/gtest.h>

#include <map>
#include <sstream>

#include "formats/pieces.hpp"
#include "solving.hpp"
#include "support/cut_box.hpp"

namespace roomfall::test {
namespace {

using bot::Solved;

// The packer alone: the solver settles a small box before it comes to that. A win is checked in the game itself.
Solved packed(const Game& start) {
    const bot::PuzzleProblem problem(start);
    bot::Packer packer(problem, bot::PackingBox::of(problem).value());
    for (bot::Nodes budget = bot::frame_slice; !packer.advance(budget);) budget = bot::frame_slice;
    if (packer.win().empty()) return packer.conclusive() ? Solved::Impossible : Solved::GaveUp;
    Game game = start;
    for (const bot::Target& target : packer.win()) {
        if (target.hold) game.apply(Command::Hold);
        game = after_commands(game, bot::find_route(game, target.cells).value());
    }
    EXPECT_EQ(game.status(), Status::Won);
    return Solved::Found;
}

// By trying every line in the order of play.
Solved played_out(const Game& game) {
    bot::Prover prover(game);
    prover.start(prover.problem().pieces());
    bot::Nodes budget = bot::unlimited;
    prover.advance(budget);
    return prover.win().empty() ? Solved::Impossible : Solved::Found;
}

Rules cramped_rules(Rng& rng) {
    const auto chance = [&](int in) { return rng.below(in) == 0; };
    Rules rules = setup_of({3, chance(3) ? 1 : 3}).rules;
    rules.size.width += rules.size.one_deep() ? 1 + rng.below(3) : rng.below(2);
    rules.size.height = 4 + rng.below(4);
    rules.size.headroom = rng.below(3);
    rules.live.kill = {false, false, false};
    rules.top_out = chance(2) ? TopOut::Layer : TopOut::Blocked;
    rules.pieces.spawn = static_cast<Spawn>(rng.below(3));
    rules.kicks = !chance(5);
    rules.half_turns = chance(3);
    rules.hold = chance(3);
    rules.goal = {GoalKind::Fill, (rules.size.one_deep() ? 3 : 2) + rng.below(2)};
    return rules;
}

// A box that has those pieces taken out of it, in any order. It may have a roof, a wrong piece or cubes to spare.
Setup small_box(int pieces, Rng& rng) {
    const auto chance = [&](int in) { return rng.below(in) == 0; };
    Setup setup{cramped_rules(rng)};
    const RoomSize size = setup.rules.size;
    const int layers = setup.rules.goal.count;
    for (int node = 0; node < std::min(layers + 1, size.height - 1) * size.columns() || node < layers * size.columns();
         ++node) {
        const Cell cell{node % size.width, node / size.columns(), node / size.width % size.depth};
        if (cell.y < layers || chance(12)) setup.cubes.push_back(cell);
    }
    const auto add = [&](const PieceDefinition& piece) {
        // Its like among the pieces that turn by table, which have other kicks.
        for (const PieceDefinition& tabled : formats::find_piece_set("tetrominoes")->pieces) {
            const auto alike = [&](const TurnTable& state) { return normalised(state.cubes) == piece.cubes; };
            if (size.one_deep() && std::any_of(tabled.turns.begin(), tabled.turns.end(), alike) &&
                fits_room(tabled, size)) {
                return setup.queue.push_back(tabled);
            }
        }
        if (fits_room(piece, size)) setup.queue.push_back(piece);
    };
    while (std::ssize(setup.queue) < pieces && !setup.cubes.empty())
        add(carve_piece(setup.cubes, 3 + rng.below(3), rng));
    if (chance(6)) setup.queue.back() = bar(1 + rng.below(3));
    if (chance(8)) add(bar(1 + rng.below(3)));
    rng.shuffle(setup.queue);
    setup.rules.piece_limit = static_cast<int>(setup.queue.size());
    return setup;
}

// One with gaps and a piece in play, which may have been moved, held or dropped.
Game small_box_in_play(int pieces, Rng& rng) {
    while (true) {
        Game game(small_box(pieces, rng));
        for (int commands = rng.below(2) * rng.below(8); commands > 0; --commands) {
            game.apply(rng.below(3) == 0 ? Command::Down
                                         : static_cast<Command>(rng.below(static_cast<int>(command_names.size()))));
        }
        if (game.piece() != nullptr && !game.progress().met()) return game;
    }
}

TEST(Packer, AgreesWithAPlainSearchOfTinyBoxes) {
    Rng rng(1, Stream::Bot);
    std::map<Solved, int> verdicts;
    for (int box = 0; box < 16; ++box) {
        const Game game = small_box_in_play(2, rng);
        const Solved verdict = packed(game);
        ++verdicts[verdict];
        if (verdict != Solved::Impossible) continue;
        ASSERT_FALSE(plainly_winnable(game, game.rules().piece_limit)) << "box " << box;
    }
    EXPECT_GT(verdicts[Solved::Found], 0);
    EXPECT_GT(verdicts[Solved::Impossible], 0);
}

TEST(Packer, AgreesWithTheSearchInTheOrderOfPlay) {
    Rng rng(2, Stream::Bot);
    std::map<Solved, int> verdicts;
    for (int box = 0; box < 1000; ++box) {
        const Game game = small_box_in_play(3 + box % 2, rng);
        const Solved verdict = packed(game);
        ++verdicts[verdict];
        if (verdict != Solved::Impossible) continue;
        ASSERT_EQ(played_out(game), Solved::Impossible) << "box " << box;
    }
    EXPECT_GT(verdicts[Solved::Found], 100);
    EXPECT_GT(verdicts[Solved::Impossible], 100);
    EXPECT_GT(verdicts[Solved::GaveUp], 0) << "some must have had a piece to spare";
}

// Some of a cave-ridden stack is the room's own, and the rest stands for pieces that were played before.
TEST(Packer, SeesAWayInToEveryPlaceThatAPieceCanReach) {
    Rng rng(5, Stream::Bot);
    int tucks = 0;
    int barred = 0;
    for (int room = 0; room < 300; ++room) {
        roomfall::Setup setup = odd_setup(rng);
        Rules& rules = setup.rules;
        rules.live.kill = {false, false, false};
        rules.half_turns = rng.below(2) == 0;
        rules.goal = {GoalKind::Fill, 3 + rng.below(2)};
        const Game now(setup);
        std::erase_if(setup.cubes, [&](Cell) { return rng.below(4) > 0; });
        if (now.ended() || now.progress().met()) continue;
        const bot::PuzzleProblem problem((Game(setup)));
        const bot::PackingBox box = bot::PackingBox::of(problem).value();
        const bot::Gaps full = box.among(now.grid().cells());
        bot::Nodes budget = bot::unlimited;
        bot::Spots spots(problem, box, now.piece()->shape, budget);
        bot::MoveGenerator generator;
        generator.start(now.grid(), spots.piece(), now.piece()->pose);
        generator.advance(budget);
        const std::vector<bot::Placement> reached = generator.placements();
        for (int spot = 0; spot < spots.size(); ++spot) {
            if (spots[spot].cells.meets(full)) continue;
            bot::Work work = 0;
            const bool has_way = spots.way_in(spot, {box.all() - full, full}, work).has_value();
            barred += has_way ? 0 : 1;
            if (std::find(reached.begin(), reached.end(), spots[spot].placement) == reached.end()) continue;
            ASSERT_TRUE(has_way && (spots[spot].grounded || spots[spot].beneath.meets(full))) << "room " << room;
            tucks += is_tuck(now.grid(), spots[spot].placement.cells()) ? 1 : 0;
        }
    }
    EXPECT_GT(tucks, 1000);
    EXPECT_GT(barred, 100);
}

// Its height is the layers to fill.
Setup box_of(RoomSize box, const std::vector<PieceDefinition>& queue) {
    Setup setup = preset_setup("starter");
    setup.rules.size = {box.width, box.depth, 10};
    setup.rules.live.kill = {false, false, false};
    setup.rules.goal = {GoalKind::Fill, box.height};
    setup.rules.hold = false;
    setup.rules.piece_limit = static_cast<int>(queue.size());
    setup.queue = queue;
    return setup;
}

std::vector<PieceDefinition> pieces_named(const std::string& names) {
    const std::vector<PieceDefinition>& all = formats::find_piece_set("polycubes")->pieces;
    std::vector<PieceDefinition> pieces;
    std::istringstream words(names);
    for (std::string name; words >> name;) {
        pieces.push_back(*std::find_if(all.begin(), all.end(), [&](const auto& piece) { return piece.name == name; }));
    }
    return pieces;
}

// Into twelve pentacubes, and a tetracube if there is room.
Setup cut_box(RoomSize box, Rng& rng) {
    const Rules rules = box_of(box, {}).rules;
    const Stock fives{&formats::find_piece_set("pentacubes")->pieces, 12};
    const Stock four{&formats::find_piece_set("tetracubes")->pieces, box.columns() * box.height % 5 / 4};
    BoxCutter cutter(rules.size, box.height, {fives, four}, true);
    std::vector<Cut> cuts = cutter.cut(rng);
    while (!put_in_order(cuts, rules, false, rng)) cuts = cutter.cut(rng);
    std::vector<PieceDefinition> queue(cuts.size());
    std::transform(cuts.begin(), cuts.end(), queue.begin(), [](const Cut& cut) { return *cut.piece; });
    return box_of(box, queue);
}

Status after_solving(const Game& game) { return after_solution(game, solved(game)).status(); }

TEST(Packer, SolvesBoxesThatWereCutInAPlayableOrder) {
    Rng rng(3, Stream::Bot);
    for (const RoomSize box : {RoomSize{4, 4, 4}, {5, 4, 3}, {3, 5, 4}, {4, 3, 5}}) {
        EXPECT_EQ(after_solving(Game(cut_box(box, rng))), Status::Won) << box.width << " by " << box.depth;
    }
}

TEST(Packer, SolvesABoxHoweverItsRulesAreWritten) {
    Rng rng(4, Stream::Bot);
    const roomfall::Setup plain = cut_box({4, 4, 4}, rng);
    std::map<std::string, roomfall::Setup> ways;
    const auto way = [&](const std::string& name) -> roomfall::Setup& {
        return ways.try_emplace(name, plain).first->second;
    };
    way("no limit").rules.piece_limit = 0;
    way("spare pieces").rules.piece_limit = 16;
    way("gravity and a clock").rules.time_limit = 1;
    way("a low room").rules.size.height = 6;
    way("a hold").rules.hold = true;
    scramble_for_a_hold(way("a hold").queue, rng);
    std::vector<PieceDefinition>& longer = way("a cube to spare").queue;
    std::replace_if(
        longer.begin(), longer.end(), [](const auto& piece) { return piece.cubes.size() == 4; }, pieces_named("P5")[0]);
    for (const GoalKind goal : {GoalKind::Empty, GoalKind::Planes, GoalKind::Units}) {
        Rules& rules = way("planes go, for goal " + std::to_string(static_cast<int>(goal))).rules;
        rules.live.kill.plane = true;
        rules.goal.kind = goal;
    }
    for (const auto& [name, setup] : ways) EXPECT_EQ(after_solving(Game(setup)), Status::Won) << name;
}

TEST(Packer, PacksMoreGapsThanOneWordHas) {
    const Game game(box_of({5, 5, 3}, pieces_named("P5 L5 Y5 O+1 L+1 T+1 V5 P5 N5 L+3 U5 O+1 L5 Y5 P5")));
    EXPECT_EQ(after_solving(game), Status::Won);
}

TEST(Packer, FindsAPackingThatNeedsATuck) {
    // However the first piece lies, it leaves a cave.
    const Game game(box_of({4, 4, 4}, pieces_named("Twist2 Tripod L+3 L5 N5 O+1 N5 T5 P5 L+3 L+6 L+5 V5")));
    const Game end = after_solution(game, solved(game));
    EXPECT_EQ(end.status(), Status::Won);
    EXPECT_GT(end.feats().tucks, 0);
}

TEST(Packer, PacksABoxWithALidOnIt) {
    roomfall::Setup setup = setup_of({4, 1, 4, 1}, cube(), drawn({"####", "", "", "", ""}));
    setup.rules.live.kill = {false, false, false};
    setup.rules.goal = {GoalKind::Fill, 4};
    setup.rules.top_out = TopOut::Blocked;
    setup.rules.pieces.spawn = Spawn::TopLayer;
    setup.rules.hold = false;
    setup.queue = {bar(4), bar(2), bar(2), bar(4), bar(4)};
    setup.rules.piece_limit = 5;
    EXPECT_EQ(packed(Game(setup)), Solved::Found);

    // A piece that has been shut in can still be put where it is.
    setup.rules.goal.count = 2;
    setup.cubes.clear();
    setup.queue = {bar(4)};
    setup.rules.piece_limit = 1;
    Game shut_in(setup);
    play(shut_in, {Command::Down, Command::Down, Command::Down});
    for (int x = 0; x < 4; ++x) shut_in.edit(edit::Cube{{x, 1, 0}});
    EXPECT_EQ(packed(shut_in), Solved::Found);
}

TEST(Packer, ProvesThatTwelveFlatPiecesHaveAnOrderThatCannotBePlayed) {
    roomfall::Setup setup = box_of({4, 3, 5}, pieces_named("N5 Y5 U5 Z5 V5 T5 P5 L5 W5 F5 I5 X5"));
    EXPECT_EQ(solved(Game(setup)).verdict, Solved::Impossible);
    setup.rules.hold = true;
    EXPECT_EQ(after_solving(Game(setup)), Status::Won);
}

TEST(Packer, ProvesNothingWhereAPieceCanBeSparedOrLayersGo) {
    // The Tripod fits nowhere in the box, but can be left on top of it.
    roomfall::Setup spare = box_of({3, 3, 1}, pieces_named("I3 I3 Tripod I3"));
    EXPECT_EQ(packed(Game(spare)), Solved::GaveUp);
    EXPECT_EQ(after_solving(Game(spare)), Status::Won);

    roomfall::Setup erased = box_of({3, 3, 2}, pieces_named("X5 X5 X5 V3"));
    EXPECT_EQ(packed(Game(erased)), Solved::Impossible);
    erased.rules.live.kill.plane = true;
    erased.rules.goal.kind = GoalKind::Planes;
    EXPECT_EQ(packed(Game(erased)), Solved::GaveUp);
}

TEST(Puzzles, TwoBoxesCanBePackedAPartAtATimeAsTheirHintsSay) {
    const auto packs_in_parts = [](std::string_view name, std::ptrdiff_t pieces, int layers) {
        const roomfall::Setup whole = built_in(name);
        for (auto part = whole.queue.begin(); part != whole.queue.end(); part += pieces) {
            const RoomSize box{whole.rules.size.width, whole.rules.size.depth, layers};
            EXPECT_EQ(after_solving(Game(box_of(box, {part, part + pieces}))), Status::Won) << name;
        }
    };
    packs_in_parts("layer-cake", 4, 1);
    packs_in_parts("double-decker", 6, 2);
}

TEST(Packer, KeepsToItsSlicesAndGivesOneAnswerInAnyOfThem) {
    const Game game(box_of({5, 4, 3}, pieces_named("U5 X5 P5 F5 L5 T5 W5 Z5 Y5 I5 N5 V5")));
    bot::Solver solver;
    solver.start(game);
    for (bot::Nodes before = 0; !solver.think(bot::frame_slice); before = solver.spent()) {
        ASSERT_LT(solver.spent() - before, 4 * bot::frame_slice);
    }
    EXPECT_EQ(solver.solution().verdict, Solved::Found);
    EXPECT_EQ(solver.solution(), solved(game));
}

}  // namespace
}  // namespace roomfall::test
