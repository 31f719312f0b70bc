#include "formats/pieces.hpp"

#include <set>

#include "support/positions.hpp"
#include "support/results.hpp"

namespace roomfall::formats {
namespace {

using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;
using Shapes = std::multiset<Cells>;

const std::vector<PieceDefinition>& pieces_of(std::string_view set) { return find_piece_set(set)->pieces; }

Cells canonical(const Cells& cubes) {
    const std::vector<Cells> ways = distinct_orientations(cubes);
    return *std::min_element(ways.begin(), ways.end());
}

// Every shape of `low` to `high` cubes, grown a cube at a time.
Shapes enumerate(std::size_t low, std::size_t high) {
    std::vector<Cells> found{{Cell{}}};
    for (std::size_t from = 0; from < found.size() && found[from].size() < high; ++from) {
        const Cells smaller = found[from];
        for (std::size_t face = 0; face < 6 * smaller.size(); ++face) {
            Cells grown = smaller;
            grown.push_back(smaller[face / 6] + face_steps[face % 6]);
            if (std::count(grown.begin(), grown.end(), grown.back()) > 1) continue;
            grown = canonical(grown);
            if (std::find(found.begin(), found.end(), grown) == found.end()) found.push_back(grown);
        }
    }
    std::erase_if(found, [&](const Cells& cubes) { return cubes.size() < low; });
    return {found.begin(), found.end()};
}

Shapes shapes_of(std::string_view set) {
    Shapes shapes;
    for (const PieceDefinition& piece : pieces_of(set)) shapes.insert(canonical(piece.cubes));
    return shapes;
}

std::array<int, 3> sides(const Cells& cubes) {
    const Cell size = bounds(cubes).size();
    std::array<int, 3> rising{size.x, size.y, size.z};
    std::sort(rising.begin(), rising.end());
    return rising;
}

TEST(PieceSets, MatchAnEnumeration) {
    std::vector<std::size_t> counts;
    for (std::size_t cubes = 1; cubes <= 5; ++cubes) counts.push_back(enumerate(cubes, cubes).size());
    EXPECT_THAT(counts, ElementsAre(1, 1, 2, 8, 29));
    EXPECT_EQ(shapes_of("tetracubes"), enumerate(4, 4));
    EXPECT_EQ(shapes_of("pentacubes"), enumerate(5, 5));
    EXPECT_EQ(shapes_of("polycubes"), enumerate(1, 5));

    Shapes not_boxes = enumerate(1, 4);
    std::erase_if(not_boxes, [](const Cells& cubes) {
        const Cell size = bounds(cubes).size();
        return size.x * size.y * size.z == static_cast<int>(cubes.size());
    });
    EXPECT_EQ(shapes_of("soma"), not_boxes);
    Shapes flat = enumerate(1, 4);
    std::erase_if(flat, [](const Cells& cubes) { return sides(cubes)[0] > 1 || sides(cubes)[2] == 4; });
    EXPECT_EQ(shapes_of("flat"), flat);

    std::size_t orientations = 0;
    for (const Cells& cubes : shapes_of("tetracubes")) orientations += distinct_orientations(cubes).size();
    EXPECT_EQ(orientations, 86U);
}

TEST(PieceSets, DeepPiecesLieFlatAndLongAlongXUnderOneName) {
    const std::vector<PieceDefinition>& all = pieces_of("polycubes");
    for (const char* set : {"tetracubes", "pentacubes", "soma", "flat"}) {
        for (const PieceDefinition& piece : pieces_of(set)) {
            const std::array<int, 3> rising = sides(piece.cubes);
            EXPECT_EQ(bounds(piece.cubes).size(), (Cell{rising[2], rising[0], rising[1]})) << piece.name;
            EXPECT_EQ(std::count(all.begin(), all.end(), piece), 1) << piece.name;
        }
    }
}

TEST(PieceSets, ThirtySixPolycubesRemainAtThreeByThree) {
    EXPECT_EQ(Game({must(rules_from("width = 3\ndepth = 3\npieces = 'polycubes'")).rules}).dealt_shapes(), 36);
}

Cells clockwise(Cells cubes) {
    for (Cell& cube : cubes) cube = turned(cube, {Axis::Z, Sense::Clockwise});
    return cubes;
}

TEST(Tetrominoes, EachStateIsTheLastTurnedClockwiseCubeForCube) {
    for (const char* set : {"tetrominoes", "tetrominoes-pivot", "tetrominoes-box"}) {
        std::string names;
        for (const PieceDefinition& piece : pieces_of(set)) {
            names += piece.name;
            for (std::size_t state = 1; state < piece.turns.size(); ++state) {
                const Cells expected = clockwise(piece.turns[state - 1].cubes);
                const Cells& actual = piece.turns[state].cubes;
                EXPECT_EQ(shifted(expected, actual[0] - expected[0]), actual) << set << ' ' << piece.name;
            }
        }
        EXPECT_EQ(names, "IOTJLSZ");
    }
}

TEST(Tetrominoes, HaveTheSuperRotationSystemsStates) {
    const std::vector<std::vector<Cells>> states{{drawn({"####", "", ""}), drawn({"..#", "..#", "..#", "..#"}),
                                                  drawn({"####", ""}), drawn({".#", ".#", ".#", ".#"})},
                                                 std::vector<Cells>(4, drawn({".##", ".##", "", ""})),
                                                 {drawn({".#", "###", "", ""}), drawn({".#", ".##", ".#", ""}),
                                                  drawn({"###", ".#", ""}), drawn({".#", "##", ".#", ""})},
                                                 {drawn({"#", "###", "", ""}), drawn({".##", ".#", ".#", ""}),
                                                  drawn({"###", "..#", ""}), drawn({".#", ".#", "##", ""})},
                                                 {drawn({"..#", "###", "", ""}), drawn({".#", ".#", ".##", ""}),
                                                  drawn({"###", "#", ""}), drawn({"##", ".#", ".#", ""})},
                                                 {drawn({".##", "##", "", ""}), drawn({".#", ".##", "..#", ""}),
                                                  drawn({".##", "##", ""}), drawn({"#", "##", ".#", ""})},
                                                 {drawn({"##", ".##", "", ""}), drawn({"..#", ".##", ".#", ""}),
                                                  drawn({"##", ".##", ""}), drawn({".#", "##", "#", ""})}};
    for (std::size_t piece = 0; piece < states.size(); ++piece) {
        std::vector<Cells> actual;
        for (const TurnTable& table : pieces_of("tetrominoes")[piece].turns) actual.push_back(sorted(table.cubes));
        EXPECT_EQ(actual, states[piece]) << "IOTJLSZ"[piece];
    }
}

// The system also has a shorter form, in which a kick is the difference between two states' offsets.
TEST(Tetrominoes, HaveTheSuperRotationSystemsKicks) {
    const std::vector<Cells> usual{
        Cells(5), {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}, Cells(5), {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}};
    const std::vector<Cells> straight{{{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}},
                                      {{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}},
                                      {{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}},
                                      {{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}}};
    for (const PieceDefinition& piece : pieces_of("tetrominoes")) {
        const std::vector<Cells>& offsets = piece.name == "I" ? straight : usual;
        const auto kicks = [&](int from, int to) {
            Cells shifts;
            for (int i = 1; i < 5 && piece.name != "O"; ++i) {
                shifts.push_back(offsets[from][i] - offsets[to][i] - (offsets[from][0] - offsets[to][0]));
            }
            return shifts;
        };
        for (int state = 0; state < 4; ++state) {
            EXPECT_EQ(piece.turns[state].clockwise_kicks, kicks(state, (state + 1) % 4)) << piece.name << state;
            EXPECT_EQ(piece.turns[state].anticlockwise_kicks, kicks(state, (state + 3) % 4)) << piece.name << state;
        }
    }
}

TEST(Tetrominoes, PivotPiecesKeepOneCubeStill) {
    std::vector<std::size_t> states;
    std::vector<int> heights;
    for (const PieceDefinition& piece : pieces_of("tetrominoes-pivot")) {
        states.push_back(piece.turns.size());
        const Cells& first = piece.first_cubes();
        heights.push_back(bounds(first).size().y);
        if (piece.turns.size() == 1) continue;
        EXPECT_EQ(piece.turns[1].cubes, clockwise(first)) << piece.name;
        const auto has = [&](Cell cube) { return std::count(first.begin(), first.end(), cube); };
        const bool in_a_row = has({-1, 0}) + has({1, 0}) == 2 || has({0, -1}) + has({0, 1}) == 2;
        EXPECT_TRUE(has({0, 0})) << piece.name;
        EXPECT_GE(has({-1, 0}) + has({1, 0}) + has({0, -1}) + has({0, 1}), 2) << piece.name;
        EXPECT_EQ(in_a_row, piece.name != "S" && piece.name != "Z") << piece.name;
    }
    EXPECT_THAT(states, ElementsAre(2, 1, 4, 4, 4, 2, 2));
    EXPECT_THAT(heights, ElementsAre(4, 2, 2, 3, 3, 2, 2));
}

TEST(Tetrominoes, BoxPiecesKeepTheCentreOfTheirBox) {
    for (const PieceDefinition& piece : pieces_of("tetrominoes-box")) {
        const auto box = [&](int state) { return bounds(piece.turns.at(state).cubes); };
        const Cell doubled_shift = box(1).low + box(1).high - box(0).low - box(0).high;
        EXPECT_LE(std::max(std::abs(doubled_shift.x), std::abs(doubled_shift.y)), 1) << piece.name;
        EXPECT_EQ(box(0), box(2)) << piece.name;
        EXPECT_EQ(box(1), box(3)) << piece.name;
    }
}

void expect_first_turns_work(const PieceSet& set, RoomSize size) {
    const Grid empty(size);
    for (const PieceDefinition& piece : set.pieces) {
        if (!dealt_in_room(piece, size)) continue;
        const Shape shape = make_shape(piece, size, set.spawn);
        for (const Turn turn : all_turns) {
            const std::optional<Transition>& transition = shape.orientations.front().turns[turn.index()];
            if (!transition) continue;
            const Cell box = shape.orientations[transition->orientation].box.size();
            const bool fits = box.x <= size.width && box.y <= size.ceiling() && box.z <= size.depth;
            EXPECT_EQ(try_turn(empty, shape, shape.spawn, turn, true).has_value(), fits)
                << set.name << ' ' << piece.name << ' ' << command_for(turn) << " in " << size;
        }
    }
}

TEST(PieceSets, EveryAllowedTurnWorksOnAPiecesFirstTick) {
    for (const std::string_view name : piece_set_names) {
        const PieceSet& set = *find_piece_set(name);
        for (RoomSize size : {RoomSize{3, 3, 4, 0},
                              {3, 5, 6, 1},
                              {4, 4, 4, 4},
                              {4, 3, 5, 0},
                              {5, 3, 4, 0},
                              {5, 5, 10, 2},
                              {10, 4, 4, 1},
                              {15, 10, 20, 0},
                              {32, 32, 60, 4}}) {
            if (set.rooms == SetRooms::OneDeep) size.depth = 1;
            expect_first_turns_work(set, size);
        }
    }
}

TEST(PieceFiles, TheSamplesStillOpen) {
    const PieceSet twigs{"Twigs",
                         {{"Twig", {{0, 0, 0}, {1, 0, 0}}}, {"Góc", {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}}}},
                         Spawn::TopLayer,
                         SetRooms::Deep};
    EXPECT_EQ(must(load_piece_set(project_path("tests/samples/pieces.toml"))), twigs);
    const PieceSet tables = must(load_piece_set(project_path("tests/samples/turn-tables.toml")));
    EXPECT_EQ(tables.name, "turn-tables");
    EXPECT_THAT(tables.pieces.at(0).turns, ElementsAre(TurnTable{{{0, 0}, {1, 0}}, {{0, 1}, {1, 1}}, {}},
                                                       TurnTable{{{0, 0}, {0, -1}}, {}, {{-1, 0}}}));
}

TEST(PieceFiles, AMistakeIsNamed) {
    const std::string start = "[[piece]]\nname = 'A'\n";
    const std::string whole = start + "cubes = [[0, 0, 0]]\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "p.toml: has no pieces"},
        {start, "line 1: piece[0]: a piece needs either cubes or turns"},
        {start + "cubs = []", "line 3: piece[0]: unknown key \"cubs\"; did you mean \"cubes\"?"},
        {start + "cubes = []", "at least one cube"},
        {start + "cubes = [[0, 0]]", "piece[0].cubes[0]: must be [x, y, z]"},
        {start + "cubes = [[0, 0, 0], [1, 1, 0]]", "joined face to face"},
        {start + "cubes = [[0, 0, 0], [0, 0, 0]]", "given twice"},
        {start + "cubes = [[2147483647, 0, 0], [-2147483648, 0, 0]]", "from -64 to 64"},
        {start + "cubes = [" + repeated("[0, 0, 0], ", 17) + "]", "16 entries at most"},
        {start + "turns = [{cubes = [[0, 0, 1]]}]", "z must be 0"},
        {start + "turns = [{cubes = [[0, 0]]}, {cubes = [[0, 0], [0, 1]]}]", "same number of cubes"},
        {start + "turns = [{cubes = [[0, 0]]}, {cubes = [[40, 0]]}]", "too far"},
        {whole + whole, "line 5: piece[1].name: two pieces are named \"A\""},
        {replaced(whole, "'A'", "\"\\u001b[2J\""), "no control characters"},
        {repeated(whole, 257), "256 entries at most"}};
    for (const auto& [text, message] : cases)
        EXPECT_THAT(error_of(read_piece_file({"p.toml", text})), HasSubstr(message));
}

}  // namespace
}  // namespace roomfall::formats
