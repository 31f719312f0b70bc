#include "formats/code.hpp"

#include <set>

#include "assets/assets.hpp"
#include "core/rng.hpp"
#include "formats/built_in.hpp"
#include "formats/code_text.hpp"
#include "formats/journey.hpp"
#include "formats/json.hpp"
#include "formats/limits.hpp"
#include "formats/pieces.hpp"
#include "formats/puzzles.hpp"
#include "formats/sharing.hpp"
#include "formats/step_coder.hpp"
#include "formats/world.hpp"
#include "support/results.hpp"

namespace roomfall::formats::codes {
namespace {

using namespace test;
using testing::HasSubstr;

Source opened(CodeKind kind, std::string text) { return must(unpacked(kind, {"chat", std::move(text)})); }
Script script_in(std::string text) { return must(read_script(opened(CodeKind::Script, std::move(text)))); }
std::string refusal_of(std::string text) { return error_of(unpack_code({"chat", std::move(text)})); }

const Script& a_puzzle() { return built_in_puzzles().front().script; }
std::string a_code() { return must(code_of(a_puzzle())); }

std::string wrapped(const std::string& text, std::size_t width, const std::string& between) {
    std::string lines;
    for (std::size_t at = 0; at < text.size(); at += width) lines += between + text.substr(at, width);
    return lines;
}

// Three minutes at a piece a second, with no pattern to help: each piece is turned up to three times, and goes
// anywhere. Every step is a tap of its own, at an uneven pace.
Record three_minutes_of(const RulesFile& preset) {
    constexpr int pieces = 180;
    Record record{.summary = {.player = "Someone", .date = 1'800'000'000, .rules_name = preset.name},
                  .setup = preset.setup(3'141'592'653),
                  .look = preset.look};
    record.summary.result = {
        Ending::GaveUp, pieces * ticks_per_second, {.score = 123'456, .placed = pieces}, preset.rules.live};
    const RoomSize size = preset.rules.size;
    Rng rng(1, Stream::Bot);
    for (Tick start = 0; start < record.ticks(); start += ticks_per_second) {
        std::vector<Command> commands;
        for (int turns = rng.below(4); turns > 0; --turns)
            commands.push_back(command_for(size.one_deep() ? Turn{Axis::Z, Sense::Clockwise}
                                                           : all_turns[rng.below(all_turns.size())]));
        const int across = rng.below(size.width) - size.width / 2;
        commands.insert(commands.end(), std::abs(across), across < 0 ? Command::XMinus : Command::XPlus);
        const int along = rng.below(size.depth) - size.depth / 2;
        commands.insert(commands.end(), std::abs(along), along < 0 ? Command::ZMinus : Command::ZPlus);
        commands.push_back(Command::Drop);
        std::multiset<Tick> ticks;
        while (ticks.size() < commands.size()) ticks.insert(start + rng.below(ticks_per_second));
        auto command = commands.begin();
        for (const Tick tick : ticks) record.steps.push_back({tick, *command++});
    }
    return record;
}

TEST(Codes, OfEveryShippedPuzzleAreShortAndGiveItBack) {
    std::size_t longest = 0;
    for (const Puzzle& puzzle : built_in_puzzles()) {
        const std::string code = must(code_of(puzzle.script));
        longest = std::max(longest, code.size());
        EXPECT_TRUE(std::all_of(code.begin(), code.end(), [](char letter) { return std::isalnum(letter) != 0; }));
        EXPECT_TRUE(script_in(code) == puzzle.script) << puzzle.name;
    }
    RecordProperty("longest", static_cast<int>(longest));
    EXPECT_LT(longest, 400);
}

TEST(Codes, OfThreeMinutesOfEachPresetAreUnder2000Characters) {
    for (const std::string_view name : preset_names) {
        const Record record = three_minutes_of(preset(name));
        const std::string code = must(code_of(record));
        RecordProperty(std::string(name), static_cast<int>(code.size()));
        EXPECT_LT(code.size(), 2000) << name;
        EXPECT_TRUE(must(read_record(opened(CodeKind::Record, code))) == record) << name;
    }
}

TEST(Codes, GiveBackEveryPresetStageWorldAndPinnedRecord) {
    std::vector<RulesFile> all{preset("standard-2d")};
    all.front().rules.pieces = must(load_piece_set(project_path("tests/samples/turn-tables.toml")));
    for (const std::string_view name : preset_names) all.push_back(preset(name));
    for (const auto& stage : journey()) all.push_back(stage.file);
    for (RulesFile& rules : all) {
        const RulesFile again = must(read_rules_file(opened(CodeKind::Rules, must(code_of(rules)))));
        rules.name = "chat";
        EXPECT_TRUE(again == rules) << rules.look.title;
    }
    for (const std::string_view name : world_names) {
        World again = must(read_world(opened(CodeKind::World, must(code_of_world(built_in_source("worlds", name))))));
        again.name = name;
        EXPECT_TRUE(again == *find_world(name)) << name;
    }
    for (const auto& file : std::filesystem::directory_iterator(project_path("tests/samples/records"))) {
        Record record = must(read_record({"", contents_of(file.path())}));
        const Record again = must(read_record(opened(CodeKind::Record, must(code_of(record)))));
        record.summary.received = false;
        EXPECT_TRUE(again == record) << file.path();
    }
}

TEST(Codes, HoldEveryKindOfStepAndEveryLengthOfWait) {
    std::vector<Step> steps{{0, Call::Threat}, {0, LiveRules{}}, {0, edit::ClearRoom{}}};
    for (Tick wait = 0; wait < 1400; ++wait)
        steps.push_back({steps.back().tick + wait, static_cast<Command>(wait % std::ssize(command_names))});
    steps.push_back({max_ticks, Command::Drop});
    const std::array players{write_online_steps(steps), std::string("W1L"), std::string(), repeated("d", 20'000)};
    const std::array counts{steps.size(), std::size_t{2}, std::size_t{0}, std::size_t{20'000}};
    EXPECT_THAT(must(unpack_steps(pack_steps(players), counts)), testing::ElementsAreArray(players));
    EXPECT_FALSE(unpack_steps(pack_steps(players).substr(0, 100), counts));
}

// Codes that have been sent cannot be called back.
TEST(Codes, OfVersion1KeepOpening) {
    const auto code = [](const std::string& name) { return sample("codes/" + name + "-1.txt"); };
    EXPECT_TRUE(must(read_rules_file(opened(CodeKind::Rules, code("rules")))).rules ==
                must(load_rules(project_path("tests/samples/rules.toml"))).rules);
    EXPECT_TRUE(script_in(code("script")).setup == must(load_script(project_path("tests/samples/script.json"))).setup);
    EXPECT_TRUE(must(read_record(opened(CodeKind::Record, code("record")))) ==
                must(read_record({"", sample("records/versus.json")})));
    EXPECT_TRUE(must(read_world(opened(CodeKind::World, code("world")))).sky ==
                must(read_world({"", sample("world.toml")})).sky);
    EXPECT_EQ(must(script_in(code("challenge")).challenge).player, "Sample");
    EXPECT_EQ(spell_code(assets::get("data/codes-1.dictionary")).substr(0, 21), "RFcode1wm0sWhFMKSIWu9");
}

TEST(Codes, OpenHoweverAChatProgramPassesThemOn) {
    const std::string link = link_to("https://example.org/roomfall/", a_code());
    std::vector<std::string> messages{"Try this: " + link + ". It took me 3 goes!",
                                      "\"" + a_code() + "\"",
                                      "\u201c" + a_code() + "\u201d",
                                      "```\r\n" + a_code() + "\r\n```",
                                      "<" + link + ">",
                                      "[a puzzle](" + link + ")",
                                      "#" + a_code(),
                                      "\xef\xbb\xbf" + a_code(),
                                      "100% worth it, 50%" + a_code(),
                                      a_code() + '\n' + must(code_of(preset("cross")))};
    for (const char* between :
         {"\n", "\r\n> > ", " ", "-\n", "=\n", "\u200b", "\u00ad", "%0A%3E%20", "\n&gt; ", "\n| "}) {
        for (std::size_t width = 20; width <= 80; ++width) messages.push_back(wrapped(link, width, between));
    }
    for (const std::string& message : messages) EXPECT_TRUE(script_in(message) == a_puzzle()) << message;
}

TEST(Codes, SayThatTheyWereCutShortWhereverThatWas) {
    const std::string code = a_code();
    for (std::size_t length = 6; length < code.size(); ++length) {
        EXPECT_THAT(refusal_of(code.substr(0, length)), HasSubstr("chat: the code was cut short"));
        EXPECT_THAT(refusal_of(code.substr(0, length + 1 == code.size() || length < 7 ? 7 : length) + "… " +
                               repeated("more words ", 90)),
                    HasSubstr("cut short"));
    }
}

TEST(Codes, WithAnyLetterChangedAreRefused) {
    for (std::size_t at = 6; at < a_code().size(); ++at) {
        std::string code = a_code();
        code[at] = code[at] == '0' ? 'z' : '0';
        EXPECT_THAT(refusal_of(code), HasSubstr("cut short")) << at;
    }
}

TEST(Codes, OfALaterVersionOrAnotherKindSaySo) {
    const Result<Unpacked> later = unpack_code({"chat", replaced(a_code(), "RFcode1", "RFcode2")});
    EXPECT_EQ(error_of(later), "chat: the code is of version 2, from a later Roomfall");
    EXPECT_TRUE(!later && later.error().later_version);
    EXPECT_THAT(refusal_of(spell_code("\x7f")), HasSubstr("a later Roomfall"));
    EXPECT_EQ(error_of(unpacked(CodeKind::Record, {"chat", a_code()})), "chat: holds a script, not a record");
}

TEST(Codes, ThatUnpackPastTheLimitsAreRefused) {
    // One block of deflate with its fixed codes: a space, and then "258 more of the same" again and again.
    std::string bomb = "\x01\x53\x18";
    for (int copies = 0; copies < 5000; copies += 8) bomb += "\x05\xa3\x60\x14\x8c\x82\x51\x30\x0a\x46\xc1\x28\x18";
    EXPECT_EQ(refusal_of(spell_code(bomb)), "chat: the code unpacks to too much: the limit is 1 MB");

    std::string claim = must(read_code_text(must(pack_code(CodeKind::Script, R"({"commands": 4000000000})"))));
    claim.front() = static_cast<char>(CodeKind::Record);
    EXPECT_EQ(refusal_of(spell_code(claim)), "chat: the code unpacks to too much: the limit is 200000 steps");

    Record endless = three_minutes_of(preset("room"));
    endless.steps.resize(max_code_steps + 1, endless.steps.back());
    EXPECT_EQ(error_of(code_of(endless)), "it is too long for a code. Send it as a file");
}

TEST(Codes, InACommentOrATitleLeaveTheFileAsItIs) {
    for (const std::string& file :
         {"# From " + link_to("https://example.org/", a_code()) + "\nwidth = 4\n",
          "# " + a_code() + "\n[look]\ntitle = \"v115@vhAAgH\"\n", "# " + a_code() + "\nwidth = four",
          " {\"rules\": {\"look\": {\"blurb\": \"" + a_code() + "\"}}}"})
        EXPECT_EQ(opened(CodeKind::Rules, file).bytes, file);
}

TEST(Codes, CanNameNoFileOfTheirReader) {
    const ScratchFolder folder;
    folder.write("pieces.toml", sample("pieces.toml"));
    const std::string path = folder.write("code.txt", must(pack_code(CodeKind::Rules, "pieces = \"pieces.toml\"")));
    EXPECT_THAT(error_of(load_rules(path)), HasSubstr("unknown piece set"));
}

TEST(Challenges, NeedOneResultAndNoCommands) {
    const auto refusal = [](const std::string& json) { return error_of(read_script({"s", json})); };
    EXPECT_THAT(refusal(R"({"challenge": {"name": "A"}})"), HasSubstr("either a score or ticks"));
    EXPECT_THAT(refusal(R"({"challenge": {"score": 1, "ticks": 1}})"), HasSubstr("either a score or ticks"));
    EXPECT_THAT(refusal(R"({"challenge": {"score": 1}, "commands": ["drop"]})"), HasSubstr("a challenge has none"));
}

}  // namespace
}  // namespace roomfall::formats::codes
