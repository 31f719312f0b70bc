#include <gmock/gmock.h>

#include "shell.hpp"

namespace roomfall::test {
namespace {

TEST(PuzzleCommand, PrintsAPuzzleThatSolveWins) {
    const Shell shell;
    const Ran ran =
        shell.run("roomfall puzzle --seed 7 --goal chain --grade hard --odds | roomfall solve - | roomfall simulate -");
    EXPECT_THAT(ran.out, testing::HasSubstr("\"status\": \"won\""));
    EXPECT_THAT(ran.err, testing::HasSubstr("luck wins 1 in "));
    EXPECT_THAT(shell.run("roomfall puzzle --day 2027-01-15").out, testing::HasSubstr("Puzzle of the day 2027-01-15"));
}

TEST(PuzzleCommand, NamesWhatIsWrong) {
    const Shell shell;
    for (const auto& [words, cause] : {std::pair{"--goal none", "--goal"},
                                       {"--grade harder", "hard"},
                                       {"--day 2027-02-30", "must be a day"},
                                       {"--day today --seed 2", "its own seed"},
                                       {"--seed x", "--seed"}}) {
        const Ran ran = shell.run(std::string("roomfall puzzle ") + words);
        EXPECT_EQ(ran.status, 2) << words;
        EXPECT_THAT(ran.err, testing::HasSubstr(cause));
    }
}

}  // namespace
}  // namespace roomfall::test
