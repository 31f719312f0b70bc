// The real executable, end to end.

#include "cli/shell.hpp"
#include "formats/json.hpp"
#include "platform/disk_storage.hpp"
#include "play/scores/score_book.hpp"
#include "support/results.hpp"

namespace roomfall {
namespace {

using namespace test;
using formats::Value;
using testing::HasSubstr;

class Program : public testing::Test {
protected:
    Value json_of(const std::string& command) const {
        const Ran ran = shell.run(command);
        EXPECT_EQ(ran.status, 0) << command << '\n' << ran.err;
        return must(formats::parse_json({command, ran.out}));
    }

    Shell shell;
};

TEST_F(Program, HelpAndVersionGoToStandardOutput) {
    EXPECT_THAT(shell.run("roomfall --help").out, testing::AllOf(HasSubstr("simulate"), HasSubstr("--rules RULES")));
    EXPECT_THAT(shell.run("roomfall replay --help").out, HasSubstr("FILE"));
    const Ran version = shell.run("roomfall --version");
    EXPECT_EQ(version.status, 0);
    EXPECT_THAT(version.out, testing::MatchesRegex("roomfall [0-9.]+\n"));
}

TEST_F(Program, BadInputGetsStatusTwoAndOneLineThatNamesTheCause) {
    shell.write("wide.toml", "\nwidth = 40");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"simulte", "did you mean \"simulate\"?"},
        {"--rule room", "did you mean \"--rules\"?"},
        {"pieces --jsn", "did you mean \"--json\"?"},
        {"rules room cross", "one argument too many"},
        {"simulate", "SCRIPT is required"},
        {"simulate none.json", "none.json: cannot be read"},
        {"simulate -", "standard input: is empty"},
        {"simulate - </dev/zero", "standard input: is too large"},
        {"simulate - <&-", "standard input: cannot be read"},
        {"rules wide.toml", "wide.toml: line 2: width: must be from 3 to 32, not 40"},
        {"rules \"$(printf 'a\\033[2J.toml')\"", "a\\x1b[2J.toml: cannot be read"},
        {"pieces some", "did you mean \"soma\"?"},
        {"replay wide.toml", "wide.toml: line 2: not valid JSON"},
        {"scores --data-dir ''", "--data-dir: must not be empty"},
        {"--seed 3 rules", "--seed: is for playing"},
        {"--seed -1", "--seed: must be a whole number"},
        {"--seed 18446744073709551616", "--seed: must be a whole number"},
        {"--window 0x600", "--window: must be a size"},
        {"--window 800", "--window: must be a size"},
        {"--rules rom", "did you mean \"room\"?"},
        {"--load none.json", "none.json: cannot be read"},
        {"--rules room --load a.json", "cannot go with --load"}};
    for (const auto& [arguments, message] : cases) {
        const Ran ran = shell.run("roomfall " + arguments);
        EXPECT_EQ(ran.status, 2) << arguments;
        EXPECT_EQ(ran.out, "") << arguments;
        EXPECT_THAT(ran.err, HasSubstr(message));
        EXPECT_EQ(std::count(ran.err.begin(), ran.err.end(), '\n'), 1) << arguments;
    }
}

TEST_F(Program, OutputThatCannotBeWrittenIsAFailure) {
    for (const char* command : {"roomfall rules >&-", "roomfall --help >/dev/full"}) {
        const Ran ran = shell.run(command);
        EXPECT_EQ(ran.status, 1) << command;
        EXPECT_THAT(ran.err, HasSubstr("standard output cannot be written"));
    }
}

TEST_F(Program, PrintedRulesCanBeFedBack) {
    shell.write("mine/pieces.toml", sample("pieces.toml"));
    shell.write("mine/rules.toml", sample("rules.toml"));
    for (const std::string rules : {"Mosaic-2D", "mine/rules.toml"}) {
        const std::string printed = to_json(json_of("roomfall rules --json " + rules));
        EXPECT_EQ(to_json(json_of("roomfall rules " + rules + " | roomfall rules - --json")), printed);
        shell.write("script.json", "{\"rules\": " + printed + "}");
        EXPECT_EQ(to_json(*json_of("roomfall simulate script.json").find("status")), "\"playing\"");
    }
}

TEST_F(Program, APathOnStandardInputIsFromTheWorkingFolder) {
    shell.write("in/pieces.toml", sample("pieces.toml"));
    shell.write("script.json", R"({"rules": {"pieces": "pieces.toml"}, "queue": ["Twig", "Góc"]})");
    EXPECT_THAT(to_json(*json_of("cd in; roomfall simulate - <../script.json").find("next")), HasSubstr("Góc"));
    EXPECT_EQ(shell.run("cd in; roomfall simulate ../script.json").status, 2);
}

TEST_F(Program, EachScoreLeadsToARecordThatReplays) {
    platform::DiskStorage storage(shell / ".local/share/roomfall");
    play::ScoreBook book(storage);
    const play::Record record = must(formats::read_record({"", sample("records/room.json")}));
    must(book.rename_player(must(book.store(record)), "Đặng Thị Hương"));
    shell.write(".local/share/roomfall/records/cut.json", "{\"format");

    const Ran plain = shell.run("roomfall scores");
    EXPECT_THAT(plain.out, HasSubstr("Đặng Thị Hương"));
    EXPECT_THAT(plain.err, HasSubstr("cut.json"));
    const Value rows = json_of("roomfall scores --json");
    const Value by_flag = json_of("HOME=$PWD/other roomfall --data-dir .local/share/roomfall scores --json");
    EXPECT_EQ(to_json(by_flag), to_json(rows));
    EXPECT_EQ(to_json(json_of("roomfall scores --json --data-dir elsewhere")), "[]");
    EXPECT_EQ(shell.run("roomfall scores --data-dir .command").status, 1);

    const Value& row = rows.get<Value::List>()->at(0);
    EXPECT_THAT(to_json(row), HasSubstr(R"({"table": "room", "rank": 1, "name": "Đặng Thị Hương", "score": )"));
    const Value state = json_of("roomfall replay --json " + to_json(*row.find("replay")));
    EXPECT_EQ(to_json(*state.find("status")), "\"over\"");
    EXPECT_EQ(to_json(*state.find("score")), to_json(*row.find("score")));
    EXPECT_EQ(to_json(*state.find("tick")), to_json(*row.find("ticks")));
}

TEST_F(Program, ARecordWithAWrongResultGetsStatusOneAndTheTrueState) {
    shell.write("forged.json", replaced(sample("records/mixed.json"), "\"score\": 35", "\"score\": 36"));
    const Ran ran = shell.run("roomfall replay forged.json --json");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.out, HasSubstr("\"score\": 35,"));
    EXPECT_THAT(ran.err, HasSubstr("forged.json: the recorded result differs: it claims a score of 36"));
}

// In a page, a fenced block after a line "`name`:" is a file, and a console block has commands and their output.
TEST_F(Program, TheManualsExamplesGiveWhatTheyShow) {
    for (const char* page : {"docs/rules.md", "docs/command-line.md", "docs/formats.md"}) {
        std::istringstream lines(contents_of(project_path(page)));
        int examples = 0;
        std::string before;
        for (std::string line; std::getline(lines, line); before = line.empty() ? before : line) {
            if (!line.starts_with("```")) continue;
            std::string commands;
            std::string body;
            for (std::string inner; std::getline(lines, inner) && inner != "```";) {
                inner.starts_with("$ ") ? commands += inner.substr(2) + '\n' : body += inner + '\n';
            }
            if (before.starts_with('`') && before.ends_with("`:"))
                shell.write(before.substr(1, before.size() - 3), body);
            if (line != "```console") continue;
            EXPECT_EQ(shell.run("exec 2>&1\n" + commands).out, body) << page << ": " << commands;
            ++examples;
        }
        EXPECT_GT(examples, 0) << page;
    }
}

}  // namespace
}  // namespace roomfall
