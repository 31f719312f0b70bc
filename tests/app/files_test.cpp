// Opening a file by its button, and backups, as a player goes through them.
#include <gmock/gmock.h>

#include "app/screens/replay_screen.hpp"
#include "play/library/rules_library.hpp"
#include "support/driver.hpp"
#include "support/plain_player.hpp"
#include "support/results.hpp"

namespace roomfall::test::files {
namespace {

using testing::HasSubstr;

class OwnData : public testing::Test {
protected:
    void SetUp() override {
        std::filesystem::create_directory(home / "Downloads");
        play.host.folders = {home / "Downloads", home / "Desktop", home.path()};
    }

    void ask_for_a_file() {
        play.click("High scores");
        play.click("Open a file");
    }
    static void let_it_work(Driver& copy) {
        for (int frame = 0; frame < 200 && copy.app->dialog() && copy.app->dialog()->working(); ++frame) copy.frame();
        copy.settle();
    }
    // From the title. Returns the file's path.
    std::string back_up() {
        for (const char* name : {"Settings", "More", "Back up"}) play.click(name);
        let_it_work(play);
        play.click("Save the file");
        play.click("Save here");
        const auto& [path, bytes] = *play.host.saved_files.begin();
        EXPECT_EQ(path.parent_path(), home / "Downloads");
        return home.write("Downloads/" + path.filename().string(), bytes);
    }
    static void restore(Driver& copy, const std::string& path, const char* choice = "Restore everything") {
        copy.send(input::FileDropped{path});
        copy.settle();
        copy.click(choice);
        let_it_work(copy);
    }
    bool watching() const { return dynamic_cast<const app::ReplayScreen*>(&play.app->screen()) != nullptr; }

    const ScratchFolder home;
    Driver play;
};

TEST_F(OwnData, AreFoundByClickingThroughTheFolders) {
    home.write("Downloads/notes.pdf", "");
    home.write("Downloads/.hidden.json", "");
    home.write("của bạn/100%s ##.JSON", sample("records/cross.json"));
    ask_for_a_file();
    EXPECT_TRUE(play.shows("There is nothing here"));
    EXPECT_FALSE(play.find("Desktop"));
    for (const char* name : {"Up a folder", "của bạn", "100%s ##.JSON", "Open"}) {
        EXPECT_FALSE(watching());
        play.frames(30);
        play.click(name);
    }
    EXPECT_TRUE(watching());
    EXPECT_FALSE(play.app->dialog());

    play.keys({Button::Tab});
    play.click("Open a file");
    EXPECT_TRUE(play.find("100%s ##.JSON")) << "it starts where it was left";
}

TEST_F(OwnData, ADoubleClickOpensOneThing) {
    home.write("Downloads/outer/inner/a.json", sample("records/cross.json"));
    ask_for_a_file();
    const auto double_click = [&](const char* name) {
        const vec2 at = play.find(name).value().centre();
        play.frames(30);
        play.click_at(at);
        play.click_at(at);
    };
    for (const char* name : {"outer", "inner", "a.json"}) {
        ASSERT_TRUE(play.find(name));
        double_click(name);
    }
    EXPECT_TRUE(watching());
}

TEST_F(OwnData, TheNewestDownloadIsOnePressAwayOnAPad) {
    const std::string older = home.write("Downloads/a.json", "broken");
    std::filesystem::last_write_time(older, std::filesystem::last_write_time(older) - std::chrono::hours(1));
    home.write("Downloads/z.json", sample("records/cross.json"));
    home.write("Downloads/folder/x", "");
    ask_for_a_file();
    play.keys({Button::PadA});
    EXPECT_TRUE(watching());
}

TEST_F(OwnData, APathCanBeTypedAndABadOneLeavesTheChooserOpen) {
    const std::string record = home.write("a game", sample("records/cross.json"));
    ask_for_a_file();
    for (const std::string& typed : {std::string("nothing.json"), '"' + record + '"'}) {
        ASSERT_TRUE(play.app->dialog());
        play.click("Path");
        play.type(typed);
        play.keys({Button::Enter});
    }
    EXPECT_THAT(play.host.logged, HasSubstr("Downloads/nothing.json: cannot be read"));
    EXPECT_TRUE(watching());
}

TEST_F(OwnData, TheChooserPausesTheGameTakesItsKeysAndGoesAtEsc) {
    play.start(playing("starter"));
    play.keys({Button::Tab});
    play.click("Open a file");
    const Game before = play.game();
    play.keys({Button::Left, key('Q'), key('P'), Button::Tab, Button::F1});
    play.frames(200);
    EXPECT_TRUE(play.shows("Up a folder"));
    EXPECT_EQ(play.game().piece_cells(), before.piece_cells());
    play.keys({Button::Escape});
    EXPECT_FALSE(play.shows("Up a folder"));
    EXPECT_FALSE(play.app->screen().running());
}

TEST_F(OwnData, ABackupCarriesEverythingToAnotherMachine) {
    play::Record game = finished_game(preset("starter"), 12);
    game.summary.player = "Hương";
    must(play.profile().scores.store(game));
    must(play::save_rules(play.storage, preset("pit-soma"), "Hố của tôi"));
    play.restart(playing("cross"));
    play.keys({Button::Space});
    play.restart();
    play.settings().volumes.music = 0;
    play.settings().pictures.floor = home.write("floor.jpg", sample("ramp.jpg"));
    const std::string backup = back_up();
    std::filesystem::remove(home / "floor.jpg");

    Driver other;
    restore(other, backup);
    EXPECT_TRUE(other.shows("The backup is restored"));
    EXPECT_TRUE(other.find("Continue"));
    other.restart();
    EXPECT_EQ(other.stored_tables().at(0).rows.at(0).summary.player, "Hương");
    EXPECT_EQ(play::list_rules(other.storage).entries.back().rules.look.title, "Hố của tôi");
    EXPECT_EQ(other.settings().volumes.music, 0);
    const std::string floor = std::filesystem::path(other.settings().pictures.floor).filename();
    EXPECT_EQ(must(must(other.storage.read({play::Area::Data, "pictures/" + floor}, 1 << 20))), sample("ramp.jpg"));
    other.click("Continue");
    EXPECT_EQ(other.game().tally().placed, 1);
}

TEST_F(OwnData, ABackupOfVersionOneOpens) {
    play.settings().last_name = "Mine";
    restore(play, project_path("tests/samples/backup-1.roomfall"), "All but the settings");
    EXPECT_EQ(play.settings().last_name, "Mine");
    EXPECT_EQ(play.stored_tables().at(0).rows.at(0).summary.player, "Hương");
    EXPECT_TRUE(play.find("Continue"));
    EXPECT_EQ(play::list_rules(play.storage).entries.size(), formats::preset_names.size() + 1);
    restore(play, project_path("tests/samples/backup-1.roomfall"));
    EXPECT_EQ(play.settings().last_name, "Hương");
    EXPECT_EQ(play.stored_tables().at(0).rows.size(), 1U);
}

TEST_F(OwnData, ARestoringThatFailsOrIsStoppedSaysSo) {
    const std::string backup = project_path("tests/samples/backup-1.roomfall");
    play.storage.fail_writes(true);
    restore(play, backup);
    EXPECT_THAT(play.host.logged, HasSubstr("could not be restored"));
    EXPECT_FALSE(play.shows("The backup is restored"));

    Driver other;
    other.host.seconds_a_reading = 1;  // One file a frame.
    other.send(input::FileDropped{backup});
    other.settle();
    other.tap(Button::Enter);
    other.frames(2);
    other.keys({Button::Escape});
    EXPECT_TRUE(other.shows("Only a part"));
}

}  // namespace
}  // namespace roomfall::test::files
