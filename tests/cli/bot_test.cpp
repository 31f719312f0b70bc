#include <gmock/gmock.h>

#include "formats/json.hpp"
#include "shell.hpp"

namespace roomfall::test {
namespace {

using formats::Value;
using testing::HasSubstr;

// The `games` of a run, as one line of JSON.
std::string games_of(const std::string& flags) {
    const Ran ran = Shell().run("roomfall bot --json " + flags);
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.err, "");
    const Value output = formats::parse_json({"output", ran.out}).value();
    EXPECT_NE(output.find("seconds"), nullptr);
    return to_json(*output.find("games"));
}

Ran perft(const std::string& script) {
    const Shell shell;
    shell.write("script.json", script);
    return shell.run("roomfall perft script.json");
}

TEST(BotCommand, RefusesARivalWhereThereCanBeNone) {
    const Shell shell;
    shell.write("idle.toml", "kill_x = false");
    for (const char* flags :
         {"--rules idle.toml --rival 1", "--rules cross --rival 6", "--rules cross --rival 1 --straight"}) {
        const Ran ran = shell.run(std::string("roomfall bot ") + flags);
        EXPECT_EQ(ran.status, 2) << flags;
        EXPECT_THAT(ran.err, testing::AnyOf(HasSubstr("--rival"), HasSubstr("something is erased")));
    }
}

TEST(BotCommand, GivesTheSameGamesOnOneThreadAndOnMany) {
    const std::string flags = "--rules pit-soma --games 5 --max-pieces 30";
    EXPECT_EQ(games_of(flags + " --threads 1"), games_of(flags + " --threads 4"));
}

TEST(BotCommand, PlaysConsecutiveSeedsUpToTheCap) {
    const std::string games = games_of("--rules wide-2d --seed 7 --games 2 --max-pieces 130");
    const std::string second = games_of("--rules wide-2d --seed 8 --max-pieces 130");
    EXPECT_THAT(games, testing::EndsWith(second.substr(1)));
    EXPECT_THAT(games, testing::ContainsRegex(R"("seed": ?7, ?"status": ?"playing", ?"score": ?[1-9][0-9]*, ?)"
                                              R"("placed": ?130, ?"cubes_placed": ?520, ?"erased")"));
}

TEST(BotCommand, ABeginnerLoses) {
    const Ran ran = Shell().run("roomfall bot --rules pit-wild --level 1");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, HasSubstr("over"));
}

TEST(BotCommand, NamesWhatIsWrong) {
    for (const auto& [flags, cause] : {std::pair("--rules room --level 6", "--level"),
                                       {"--rules room --games 0", "--games"},
                                       {"--rules room --max-pieces many", "--max-pieces"},
                                       {"--rules room --games 2 --seed 18446744073709551615", "--seed"},
                                       {"--rules nowhere", "nowhere"},
                                       {"", "--rules"}}) {
        const Ran ran = Shell().run(std::string("roomfall bot ") + flags);
        EXPECT_EQ(ran.status, 2) << flags;
        EXPECT_THAT(ran.err, HasSubstr(cause));
        EXPECT_EQ(ran.out, "");
    }
}

TEST(PerftCommand, CountsWhatIsLeftOfTheQueue) {
    EXPECT_EQ(perft(R"({"preset": "standard-2d", "queue": ["I", "O", "L"]})").out, "5266\n");
    EXPECT_EQ(perft(R"({"preset": "standard-2d", "queue": ["I", "O"], "commands": ["drop"]})").out, "9\n");
    EXPECT_EQ(perft(R"({"preset": "standard-2d", "queue": ["T", "I"], "commands": ["hold"]})").out, "17\n");
    EXPECT_EQ(perft("{}").out, "1\n");
}

TEST(PerftCommand, RefusesAQueueThatCouldNeverBeCounted) {
    const Ran ran = perft(R"({"queue": ["T", "T", "T", "T", "T", "T"]})");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.err, HasSubstr("script.json: queue: 6 pieces"));
}

}  // namespace
}  // namespace roomfall::test
