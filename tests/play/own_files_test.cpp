// The saved game, the player's own rules, and files dropped on the window.

#include "formats/limits.hpp"
#include "play/dropped_file.hpp"
#include "play/memory_storage.hpp"
#include "play/rules_library.hpp"
#include "play/saved_game.hpp"
#include "support/plain_player.hpp"
#include "support/results.hpp"

namespace roomfall::play {
namespace {

using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class OwnFiles : public testing::Test {
protected:
    void put(const char* name, const std::string& text) { must(storage.write({Area::Data, name}, text)); }
    std::string text_of(const char* name) {
        return must(must(storage.read({Area::Data, name}, formats::max_json_bytes)));
    }

    MemoryStorage storage;
    Match match{preset("starter"), 1};
};

TEST_F(OwnFiles, AGameSavedInMidFadeContinuesExactlyAndRanked) {
    while (match.status() != Status::Erasing) {
        for (const Command command : plain_move(match.game())) match.apply(command);
    }
    match.tick();
    must(SavedGame(storage).save(match, 0));

    SavedGame saved(storage);
    Match resumed = must(saved.resume());
    EXPECT_EQ(resumed.game(), match.game());
    EXPECT_TRUE(resumed.ranked());
    play_plainly(match, 3);
    play_plainly(resumed, 3);
    EXPECT_EQ(resumed.record(0), match.record(0));
    must(saved.remove());
    EXPECT_EQ(saved.waiting(), nullptr);
    EXPECT_THAT(must(storage.list({Area::Data, "saves"})), IsEmpty());
}

TEST_F(OwnFiles, TheSampleSavedGameStillContinues) {
    put("saves/game-1.json", sample("records/mixed.json"));
    const Match resumed = must(SavedGame(storage).resume());
    EXPECT_EQ(resumed.game().tally().placed, 12);
    EXPECT_EQ(resumed.game().ranked_rules(), std::nullopt);
}

TEST_F(OwnFiles, ACrashLosesOnlyTheLastFewSeconds) {
    {
        SavedGame saved(storage);
        for (int tick = 0; tick < 1000; ++tick) {
            match.tick();
            saved.keep(match, 0);
        }
    }
    EXPECT_EQ(must(SavedGame(storage).resume()).game().ticks(), 1000 - 1000 % SavedGame::interval);
}

TEST_F(OwnFiles, TwoRunningCopiesKeepAGameEach) {
    {
        SavedGame first(storage);
        must(first.save(match, 100));
        SavedGame second(storage);
        EXPECT_EQ(second.waiting(), nullptr);
        must(second.remove());
        must(second.save(Match(preset("cross"), 2), 200));
    }
    for (const char* newest_first : {"cross", "starter"}) {
        SavedGame later(storage);
        EXPECT_EQ(must(later.resume()).rules_file().name, newest_first);
        must(later.remove());
    }
}

TEST_F(OwnFiles, ASavedGameThatCannotContinueIsKeptAndTold) {
    const std::string text = write_record(match.record(0));
    const std::vector<std::pair<std::string, const char*>> cases{
        {text.substr(0, 300), "saves/game-1.json.bad"},
        {"", "saves/game-1.json.bad2"},
        {replaced(text, "\"score\": 0", "\"score\": 5"), "saves/game-1.json.bad3"},
        {replaced(text, "\"version\": 1", "\"version\": 2"), "saves/game-1.json"}};
    for (const auto& [bad, kept_as] : cases) {
        put("saves/game-1.json", bad);
        SavedGame saved(storage);
        EXPECT_FALSE(saved.resume());
        EXPECT_THAT(saved.take_notices(), ElementsAre(HasSubstr(kept_as)));
        must(saved.save(match, 0));
        EXPECT_EQ(text_of(kept_as), bad);
    }
}

TEST_F(OwnFiles, FailingSavesAreToldOnceAndTheEarlierOneIsWhole) {
    SavedGame saved(storage);
    must(saved.save(match, 0));
    const std::string earlier = text_of("saves/game-1.json");
    storage.fail_writes(true);
    for (int tick = 0; tick < 1000; ++tick) {
        match.tick();
        saved.keep(match, 0);
    }
    EXPECT_THAT(saved.take_notices(), ElementsAre(HasSubstr("could not be saved")));
    EXPECT_THAT(error_of(saved.save(match, 0)), HasSubstr("cannot be written"));
    EXPECT_EQ(text_of("saves/game-1.json"), earlier);
}

TEST_F(OwnFiles, RulesSavedUnderAnyTitleAppearAfterThePresets) {
    formats::RulesFile rules = preset("wide-2d");
    rules.rules.pieces.pieces.pop_back();
    const std::vector<std::string> titles{"Hố của tôi", "../../up", "a/b", "a:b", ".", "room", repeated("😀", 60)};
    for (const std::string& title : titles) {
        EXPECT_LT(must(must(save_rules(storage, rules, title)).file).name.size(), 200U);
    }
    const RulesLibrary library = list_rules(storage);
    EXPECT_EQ(library.entries.front().rules, preset("room"));
    std::vector<std::string> listed;
    for (std::size_t i = formats::preset_names.size(); i < library.entries.size(); ++i) {
        EXPECT_EQ(library.entries[i].rules.rules, rules.rules);
        listed.push_back(library.entries[i].rules.look.title);
    }
    EXPECT_THAT(listed, testing::UnorderedElementsAreArray(titles));
    EXPECT_EQ(error_of(save_rules(storage, rules, " \n")), "the rules need a name");
}

TEST_F(OwnFiles, BrokenRulesAreReportedAndNeverOverwritten) {
    put("rules/Mine.toml", "width = 99");
    put("rules/twigs.toml", sample("pieces.toml"));
    EXPECT_THAT(list_rules(storage).broken,
                ElementsAre(testing::Field(&Error::message, HasSubstr("Mine.toml: line 1"))));
    EXPECT_EQ(must(save_rules(storage, preset("cross"), "Mine")).rules.look.title, "Mine 2");
    EXPECT_EQ(text_of("rules/Mine.toml"), "width = 99");
}

TEST_F(OwnFiles, SavedRulesThatAreCutAnywhereAreNeverTakenForOthers) {
    must(save_rules(storage, preset("cross"), "Mine"));
    const std::string whole = text_of("rules/Mine.toml");
    for (std::size_t length = 0; length + 1 < whole.size(); ++length) {
        put("rules/Mine.toml", whole.substr(0, length));
        ASSERT_THAT(list_rules(storage).broken, ElementsAre(testing::Field(&Error::message, HasSubstr("cut short"))));
    }
}

TEST_F(OwnFiles, SavedRulesTakeTheirPicturesAlong) {
    const ScratchFolder folder;
    formats::RulesFile rules = preset("cross");
    rules.look.tiles.file = folder.write("tiles.PNG", "the picture");
    const std::filesystem::path copy = must(save_rules(storage, rules, "A")).rules.look.tiles.file;
    EXPECT_EQ(text_of(copy.lexically_relative(storage.real_path({})).c_str()), "the picture");
}

TEST(DroppedFiles, OpenAsWhatTheyHold) {
    const ScratchFolder folder;
    const auto open = [&](const std::string& bytes) { return open_dropped_file(folder.write("dropped.txt", bytes)); };
    EXPECT_TRUE(std::holds_alternative<formats::RulesFile>(must(open("width = 4"))));
    EXPECT_TRUE(std::holds_alternative<PieceSet>(must(open(sample("pieces.toml")))));
    EXPECT_TRUE(std::holds_alternative<formats::Script>(must(open("\ufeff\r\n" + sample("script.json")))));
    EXPECT_TRUE(std::holds_alternative<Record>(must(open(sample("records/room.json")))));
    EXPECT_TRUE(std::holds_alternative<PictureFile>(must(open("\x89PNG\r\n"))));
    EXPECT_TRUE(std::holds_alternative<PictureFile>(must(open(std::string("BM\x46\0\0\0", 6)))));
    EXPECT_THAT(error_of(open(std::string("PK\3\4\0\0", 6))), HasSubstr("is not a rules file"));
    EXPECT_THAT(error_of(open("widht = 4")), HasSubstr("did you mean \"width\""));
    EXPECT_THAT(error_of(open("")), HasSubstr("is empty"));
}

TEST(RulesLibrary, NoFileIsNamedAsADeviceOfWindowsIs) {
    MemoryStorage storage;
    for (const char* title : {"Con", "nul", "COM1"}) {
        const LibraryEntry saved = must(save_rules(storage, preset("starter"), title));
        EXPECT_EQ(saved.rules.look.title, title);
        EXPECT_NE(must(saved.file).name, "rules/" + std::string(title) + ".toml");
    }
    EXPECT_EQ(must(must(save_rules(storage, preset("starter"), "Cone")).file).name, "rules/Cone.toml");
}

}  // namespace
}  // namespace roomfall::play
