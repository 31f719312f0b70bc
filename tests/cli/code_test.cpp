#include <gmock/gmock.h>

#include "shell.hpp"

namespace roomfall::test {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

const std::string samples = ROOMFALL_SOURCE_DIR "/tests/samples/";

TEST(CodeCommand, GivesWhatEveryCommandReadsAsTheFileItself) {
    const Shell shell;
    for (const auto& [file, command] : {std::pair("rules.toml", "rules --json"), std::pair("script.json", "simulate"),
                                        std::pair("records/marathon.json", "replay --json")}) {
        const std::string path = "'" + samples + file + "'";
        const Ran code = shell.run("roomfall code " + path + " | tee code.txt");
        EXPECT_THAT(code.out, MatchesRegex("[A-Za-z0-9]+\n"));
        const Ran plain = shell.run(std::string("roomfall ") + command + ' ' + path);
        ASSERT_EQ(plain.status, 0);
        EXPECT_EQ(shell.run(std::string("roomfall ") + command + " code.txt").out, plain.out);
        EXPECT_EQ(shell
                      .run("roomfall code code.txt --link example.org | fold -w 30 | sed 's/^/> /' | roomfall " +
                           std::string(command) + " -")
                      .out,
                  plain.out);
    }
}

TEST(CodeCommand, WritesFumensAndChallenges) {
    const Shell shell;
    EXPECT_EQ(shell.run("echo v115@bhD8AeE8JeAgH | roomfall code - | roomfall code --fumen -").out,
              "v115@bhD8AeE8JeAgH\n");
    EXPECT_THAT(shell.run("roomfall code --challenge '" + samples + "records/sprint.json' | roomfall simulate -").out,
                HasSubstr("\"tick\": 0"));
}

TEST(CodeCommand, SaysWhatIsWrong) {
    const Shell shell;
    for (const auto& [command, cause] : std::map<std::string, std::string>{
             {"roomfall code room | cut -c1-20 | roomfall rules -", "cut short"},
             {"roomfall code room | roomfall replay -", "holds a rules file, not a record"},
             {"roomfall code room --fumen", "only a script"},
             {"roomfall code room --challenge", "only the record of a ranked game"},
             {"roomfall code room --link 'ftp://a'", "--link"},
             {"roomfall code '" + samples + "pieces.toml'", "a piece file has no code"}}) {
        const Ran ran = shell.run(command);
        EXPECT_EQ(ran.status, 2) << command;
        EXPECT_THAT(ran.err, HasSubstr(cause));
    }
}

}  // namespace
}  // namespace roomfall::test
