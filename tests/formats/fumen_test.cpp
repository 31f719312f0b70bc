#include "formats/fumen.hpp"

#include "core/rng.hpp"
#include "formats/code.hpp"
#include "formats/sharing.hpp"
#include "support/results.hpp"

namespace roomfall::formats::fumens {
namespace {

using namespace test;
using testing::HasSubstr;

// The floor's line, but for its fifth cell.
const Cells gap{{0, 0, 0}, {1, 0, 0}, {2, 0, 0}, {3, 0, 0}, {5, 0, 0}, {6, 0, 0}, {7, 0, 0}, {8, 0, 0}, {9, 0, 0}};
constexpr std::string_view plain = "v115@bhD8AeE8JeAgH";
// With the quiz "#Q=[T](I)OLJ", as another program writes it.
constexpr std::string_view quiz = "v115@bhD8AeE8JeAgWYAFLDmClcJSAVztSAVG88A4N88A5G?UPC";

Script script_in(std::string_view text) {
    return must(unpacked(CodeKind::Script, {"f", std::string(text)}).and_then(read_script));
}

TEST(Fumen, OpensAsAPositionOfTheStandardRoomAndIsWrittenBack) {
    const Script script = script_in(plain);
    EXPECT_EQ(script.preset, "standard-2d");
    EXPECT_TRUE(script.setup.cubes == gap);
    EXPECT_EQ(must(fumen_of(script)), plain);
    EXPECT_EQ(must(fumen_of(script_in("v115@vhAAgH"))), "v115@vhAAgH");
}

TEST(Fumen, AQuizGivesTheHeldPieceAndTheQueue) {
    EXPECT_TRUE(must(read_fumen(quiz)) == (Fumen{gap, 'T', "IOLJ"}));
    const Game game = run_script(script_in(quiz));
    EXPECT_EQ(game.shape(must(game.held())).name, "T");
    EXPECT_EQ(game.shape(game.piece()->shape).name, "I");
    EXPECT_EQ(must(fumen_of(script_in(quiz))), replaced(std::string(quiz), "?", ""));
}

TEST(Fumen, ThePiecesOfItsPagesAreTheQueue) {
    EXPECT_EQ(must(read_fumen("v115@vhCRQJ1uBTtB and then you are done")).queue, "ITO");
}

TEST(Fumen, OpensFromALinkOrAMessage) {
    for (const char* text :
         {"https://example.org/?v115@bhD8AeE8JeAgH", "https://example.org/#?\nd=v115%40bhD8Ae%3FE8JeAgH",
          "look: m115@bhD8\n> AeE8JeAgH (my board)", "`v115@bhD8AeE8JeAgH`\r\n"})
        EXPECT_TRUE(script_in(text).setup.cubes == gap) << text;
}

TEST(Fumen, SaysWhatIsWrong) {
    for (std::size_t length = 5; length < quiz.size(); ++length)
        EXPECT_THAT(error_of(read_fumen(quiz.substr(0, length))), HasSubstr("cut short")) << length;
    EXPECT_THAT(error_of(read_fumen("v115@bhbhAgH")), HasSubstr("damaged"));
    EXPECT_THAT(error_of(read_fumen("v115@vDAgH")), HasSubstr("damaged"));
    EXPECT_THAT(error_of(read_fumen("v110@7eAA4G")), HasSubstr("version 110"));
    EXPECT_THAT(error_of(fumen_of(must(read_script({"s", "{}"})))), HasSubstr("only a flat room"));
}

TEST(Fumen, ANarrowRoomGetsAWall) {
    const Script narrow = must(read_script({"s", R"({"preset": "standard-2d", "rules": {"width": 4, "height": 8}})"}));
    const Cells wall = must(fumen_of(narrow).and_then(read_fumen)).cubes;
    EXPECT_EQ(wall.size(), 6 * 8);
    EXPECT_EQ(bounds(wall).low.x, 4);
}

TEST(Fumen, AnyBoardComesBack) {
    Rng rng(1, Stream::Bot);
    for (int board = 0; board < 100; ++board) {
        Fumen fumen;
        for (int cell = 0; cell < Fumen::width * Fumen::height; ++cell) {
            if (rng.below(100) < board) fumen.cubes.push_back({cell % Fumen::width, cell / Fumen::width, 0});
        }
        for (int left = rng.below(9); left > 0; --left) fumen.queue += Fumen::piece_letters[rng.below(7)];
        EXPECT_TRUE(must(read_fumen(write_fumen(fumen))) == fumen) << board;
    }
}

}  // namespace
}  // namespace roomfall::formats::fumens
