// Whatever a file holds or is called, the program's output cannot steer the terminal.

#include "cli/shell.hpp"
#include "support/results.hpp"

namespace roomfall::test::terminal {
namespace {

// An escape sequence, its one-character form, a bell, a delete and a mark that reverses text.
constexpr std::string_view raw =
    "A\x1b[2J\u009b31m\a\x7f\xe2\x80\xae"
    "Z";
constexpr std::string_view spelt = R"(A\u001b[2J\u009b31m\u0007\u007f\u202eZ)";

// Each NAME in `text` becomes `name`.
std::string with_name(std::string text, std::string_view name) {
    while (text.find("NAME") != std::string::npos) text = replaced(text, "NAME", name);
    return text;
}

TEST(Terminal, NoSubcommandPassesOnAControlCharacter) {
    const Shell shell;
    const auto put = [&](const std::string& name, const std::string& text) {
        shell.write(with_name(name, raw), with_name(text, spelt));
    };
    std::string record = sample("records/starter.json");
    for (const char* key : {"\"name\": \"", "\"rules_name\": \"", "\"title\": \"", "\"pieces\": {\"name\": \""}) {
        record = replaced(record, key, std::string(key) + "NAME");
    }
    const std::string piece = "[[piece]]\ncubes = [[0, 0, 0]]\nname = ";
    put("NAME/records/NAME.json", record);
    put("NAME/records/NAME forged.json", replaced(record, "\"score\": ", "\"score\": 1"));
    put("NAME/records/NAME broken.json", std::string(raw));
    put("NAME/settings.toml", "[player]\nname = \"NAME\"\n\"NAME\" = 1\n[cubes]\npicture = \"NAME\"\n");
    put("NAME.toml", "pieces = \"set.toml\"\n[look]\nblurb = \"NAME\"\n");
    put("set.toml", "name = \"NAME\"\n" + piece + "\"One\"\n");
    put("bad piece.toml", piece + "\"NAME\"\n");
    put("bad key.toml", "\"NAME\" = 1\n");
    put("NAME.json", R"({"rules": {"look": {"title": "NAME"}}})");
    put("bad.json", R"({"queue": ["NAME"]})");

    const std::vector<std::pair<std::string, int>> commands{
        {"scores --data-dir 'NAME'", 0},
        {"scores --json --data-dir 'NAME'", 0},
        {"replay 'NAME/records/NAME.json'", 0},
        {"replay --json 'NAME/records/NAME.json'", 0},
        {"replay 'NAME/records/NAME forged.json'", 1},
        {"replay 'NAME/records/NAME broken.json'", 2},
        {"rules 'NAME.toml'", 0},
        {"rules --json 'NAME.toml'", 0},
        {"rules 'bad key.toml'", 2},
        {"pieces set.toml", 0},
        {"pieces 'bad piece.toml'", 2},
        {"simulate 'NAME.json'", 0},
        {"simulate bad.json", 2},
        {"perft 'NAME.json'", 0},
        {"render 'NAME.json' --window 64x64 --data-dir 'NAME' --out 'NAME/none/a.png'", 1},
        {"bot --rules 'NAME.toml' --games 1 --max-pieces 1", 0},
        {"bot --rules 'NAME.toml' --games 1 --max-pieces 1 --json", 0},
        {"--load 'NAME'", 2},
        {"--seed 'NAME'", 2},
        {"'NAME'", 2},
        {"'--NAME'", 2},
    };
    for (const auto& [command, status] : commands) {
        const Ran ran = shell.run("roomfall " + with_name(command, raw));
        std::string all = ran.out + ran.err;
        std::erase(all, '\n');
        EXPECT_EQ(ran.status, status) << command << formats::printable(ran.err);
        EXPECT_NE(all, "") << command;
        EXPECT_TRUE(formats::printable(all) == all) << command << formats::printable(all);
    }
    // In JSON they are escaped, not lost: the path still leads to the file.
    EXPECT_THAT(shell.run("roomfall " + with_name(commands[1].first, raw)).out,
                testing::HasSubstr(std::string(spelt) + ".json"));
}

}  // namespace
}  // namespace roomfall::test::terminal
