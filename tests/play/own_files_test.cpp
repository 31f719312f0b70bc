// The player's own rules, and files dropped on the window.

#include "formats/limits.hpp"
#include "play/library/dropped_file.hpp"
#include "play/library/rules_library.hpp"
#include "play/storage/memory_storage.hpp"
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
};

TEST_F(OwnFiles, RulesSavedUnderAnyTitleAppearAfterThePresets) {
    formats::RulesFile rules = preset("wide-2d");
    rules.rules.pieces.pieces.pop_back();
    const std::vector<std::string> titles{"Hố của tôi", "../../up", "a/b", "a:b", ".", "room", repeated("😀", 60)};
    for (const std::string& title : titles) {
        EXPECT_LT(must(must(save_rules(storage, rules, title)).file).name.size(), 200U);
    }
    const RulesLibrary library = list_rules(storage);
    EXPECT_EQ(library.entries.front().rules, preset("marathon"));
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

TEST_F(OwnFiles, RulesOpenWithAnEditorsEndingAndSayWhatIsOddAboutThem) {
    put("rules/well.toml.txt", "goal = 'dig'");
    put("rules/x.TOML", "look.title = 'Gi\xea\xecng'");
    const RulesLibrary library = list_rules(storage);
    EXPECT_EQ(library.entries.at(formats::preset_names.size()).rules.look.title, "well");
    EXPECT_THAT(library.remarks, ElementsAre(HasSubstr("well.toml.txt: goal: There is nothing to dig"),
                                             HasSubstr("x.TOML: is not UTF-8, and was read as Windows-1252")));
}

TEST(TypedFiles, OpenOrNameTheCause) {
    const auto script = [](const std::string& text) { return formats::read_script({"s.json", text}); };
    EXPECT_EQ(must(script("{\"seed\":\u00a07}")).setup.seed, 7U);
    EXPECT_THAT(error_of(formats::read_record(
                    {"r.json", replaced(sample("records/room.json"), "\"commands\": \"", "\"commands\": \"\r\n")})),
                HasSubstr("which wraps long lines"));
    EXPECT_THAT(error_of(rules_from("base = cross  # mine")), HasSubstr("text needs quotes, as in base = \"cross\""));
    EXPECT_THAT(error_of(rules_from("hold = False")), HasSubstr("write false in small letters"));
    EXPECT_THAT(pointless_goal(must(rules_from("base = 'wide-2d'\ngoal = 'cross'")).rules), HasSubstr("flat room"));
    EXPECT_EQ(formats::tidy_line("Jose\u0301", 4), "Jos\u00e9");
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
