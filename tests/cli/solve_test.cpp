#include <gmock/gmock.h>

#include "formats/puzzles.hpp"
#include "shell.hpp"

namespace roomfall::test {
namespace {

using testing::HasSubstr;

Ran solve(const std::string& script, const std::string& rest = "") {
    const Shell shell;
    shell.write("script.json", script);
    return shell.run("roomfall solve script.json " + rest);
}

// Two dominoes and a flat room that they fill one line of.
std::string dominoes(const std::string& commands) {
    return R"({"preset": "standard-2d", "rules": {"width": 4, "goal": "empty", "piece_limit": 2, "hold": false},
               "queue": [[[0, 0, 0], [1, 0, 0]], [[0, 0, 0], [1, 0, 0]]], "commands": [)" +
           commands + "]}";
}

TEST(SolveCommand, WinsEveryShippedPuzzleWithAllItsPieces) {
    const Shell shell;
    std::size_t puzzles = 0;
    for (const auto& file : std::filesystem::directory_iterator(ROOMFALL_SOURCE_DIR "/data/puzzles")) {
        const std::string path = file.path().string();
        SCOPED_TRACE(path);
        const Ran ran = shell.run("roomfall solve '" + path + "' | roomfall simulate -");
        EXPECT_EQ(ran.err, "");
        EXPECT_THAT(ran.out, HasSubstr(R"("status": "won")"));
        const std::size_t pieces = formats::load_script(path).value().setup.queue.size();
        EXPECT_THAT(ran.out, HasSubstr(R"("placed": )" + std::to_string(pieces) + ","));
        ++puzzles;
    }
    EXPECT_EQ(puzzles, formats::built_in_puzzles().size());
}

TEST(SolveCommand, GoesOnFromTheScriptsOwnCommands) {
    const Ran ran = solve(dominoes(R"("x+", "drop", "tick 3")"));
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, HasSubstr(R"("commands": ["x+", "drop", "tick 3", "x-", "drop", "settle"])"));
    EXPECT_EQ(solve(ran.out).out, ran.out) << "a script that is won needs nothing more";
}

TEST(SolveCommand, WaitsOutAFadeThatTheScriptEndsIn) {
    EXPECT_THAT(solve(dominoes(R"("x+", "drop", "x-", "drop")")).out, HasSubstr(R"("x-", "drop", "settle"])"));
}

TEST(SolveCommand, ItsAnswerNeedsNoOtherFile) {
    const Shell shell;
    shell.write("bars.toml", "[[piece]]\nname = \"Bar\"\ncubes = [[0, 0, 0], [1, 0, 0], [2, 0, 0]]\n");
    shell.write("script.json", R"({"rules": {"width": 6, "depth": 3, "pieces": "bars.toml", "goal": "units"}})");
    const Ran ran = shell.run("roomfall solve - <script.json >answer && rm bars.toml && roomfall simulate answer");
    EXPECT_THAT(ran.out, HasSubstr(R"("status": "won")")) << ran.err;
}

TEST(SolveCommand, SaysWhenThereIsNoSolution) {
    for (const auto& [commands, cause] :
         {std::pair(R"("drop")", "script.json: there is no solution after its commands"),
          {R"("drop", "drop")", "there is no solution: the game is lost already"}}) {
        const Ran ran = solve(dominoes(commands));
        EXPECT_EQ(ran.status, 1);
        EXPECT_EQ(ran.out, "");
        EXPECT_THAT(ran.err, HasSubstr(cause));
    }
}

TEST(SolveCommand, SaysWhyABoxThatIsErasedCannotBeFilled) {
    const Ran ran = solve(R"({"preset": "starter", "rules": {"goal": "fill"}})", "--effort 1");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("no solution: full layers stay only if kill_x, kill_z and kill_plane are false"));
}

TEST(SolveCommand, SaysWhenItGaveUpAndHowToTryHarder) {
    const Ran ran = solve(R"({"preset": "standard-2d", "rules": {"goal": "chain", "goal_count": 2}})", "--effort 1");
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, HasSubstr("gave up at effort 1; try --effort 10"));
}

TEST(SolveCommand, NamesWhatIsWrong) {
    for (const auto& [ran, cause] : {std::pair(solve("{}"), "script.json: has no goal"),
                                     {solve(R"({"rules": {"goal": "emty"}})"), "empty"},
                                     {solve(dominoes(""), "--effort 0"), "--effort"}}) {
        EXPECT_EQ(ran.status, 2);
        EXPECT_EQ(ran.out, "");
        EXPECT_THAT(ran.err, HasSubstr(cause));
    }
}

}  // namespace
}  // namespace roomfall::test
