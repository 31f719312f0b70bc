// The page of a player's own things.
#include <gmock/gmock.h>

#include "formats/code.hpp"
#include "play/library/own_things.hpp"
#include "play/library/rules_library.hpp"
#include "support/pasting.hpp"
#include "support/playing.hpp"
#include "support/print.hpp"
#include "support/results.hpp"

namespace roomfall::test::things {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class Things : public testing::Test {
protected:
    void SetUp() override {
        put(room, "# My own note.\nwidth = 4\n");
        put(puzzle,
            R"({"preset": "standard-2d", "rules": {"width": 4, "goal": "empty", "piece_limit": 2, "gravity": false},
                        "queue": [[[0, 0, 0], [1, 0, 0]], [[0, 0, 0], [1, 0, 0]]]})");
        put(world, "# Another note.\n[sky]\nstars = 5\n");
        put(record, sample("records/received-2.json"));
        play.restart();
    }
    void put(const play::Place& file, const std::string& text) { must(play.storage.write(file, text)); }
    std::string text_of(const play::Place& file) const { return must(play.storage.read(file, 1 << 20)).value_or(""); }
    void show(std::string_view tab) {
        if (!play.find("Your things")) play.click("Yours");
        play.click(tab);
        play.frames(30);
    }
    void more(std::string_view choice) {
        play.click("More 1");
        play.click(choice);
    }

    Driver play;
    const play::Place room = play::rules_folder / "slim.toml";
    const play::Place puzzle = play::puzzles_folder / "two.json";
    const play::Place world = play::worlds_folder / "night.toml";
    const play::Place record = play::records_folder / "sent.json";
    const std::array<std::pair<std::string_view, play::Place>, 4> tabs{
        {{"Rooms", room}, {"Puzzles", puzzle}, {"Worlds", world}, {"Received", record}}};
};

TEST_F(Things, EachCanBeRenamedSharedAndDeleted) {
    for (const auto& [tab, file] : tabs) {
        show(tab);
        more("Rename");
        play.type("Đêm \"#1\"");
        play.keys({Button::Enter});
        play.frames(30);
        EXPECT_TRUE(play.find("Đêm \"#1\"")) << tab;
        if (file.name.ends_with(".toml")) {
            EXPECT_THAT(text_of(file), HasSubstr(" note.\n"));
        }

        play.click("Share 1");
        play.click("Copy the code");
        EXPECT_THAT(must(formats::unpack_code({"", play.host.clipboard()})).file.bytes, HasSubstr("Đêm")) << tab;

        more("Delete");
        play.click("Cancel");
        EXPECT_TRUE(play.find("Open 1"));
        more("Delete");
        play.click("Yes, delete");
        EXPECT_FALSE(play.find("Open 1")) << tab;
        EXPECT_THAT(must(play.storage.list({play::Area::Data, file.name.substr(0, file.name.find('/'))})), IsEmpty());
    }
    EXPECT_EQ(play.host.logged, "");
}

TEST_F(Things, EachOpensAndLeadsBackToThePage) {
    show("Rooms");
    play.click("Open 1");
    EXPECT_EQ(play.game().rules().size.width, 4);
    play.keys({Button::Escape});
    play.click("Yours");
    show("Puzzles");
    play.click("Open 1");
    press_the_solution(play);
    play.click("Yours");
    show("Worlds");
    play.click("Open 1");
    EXPECT_EQ(play.settings().world, "night");
    more("Delete");
    play.click("Yes, delete");
    EXPECT_EQ(play.settings().world, "");
    show("Received");
    play.click("Open 1");
    EXPECT_TRUE(play.find("Seek bar"));
    play.click("Back");
    play.click("Show the folder");
    EXPECT_EQ(play.host.folder_shown, play.storage.real_path(play::records_folder));
}

TEST_F(Things, ARoomIsEditedInItsOwnFile) {
    show("Rooms");
    more("Edit");
    play.click("Width", 0.99F);
    const int width = play.services().rules_editor.draft().rules.size.width;
    EXPECT_GT(width, 4);
    play.click_at(must(play.find("Save the changes")).centre());
    EXPECT_EQ(must(rules_from(text_of(room))).rules.size.width, width);
    EXPECT_THAT(text_of(room), HasSubstr("# My own note."));
    EXPECT_EQ(must(play.storage.list(play::rules_folder)).size(), 1);
}

TEST_F(Things, APuzzleIsEditedInPracticeWithItsOwnPieces) {
    show("Puzzles");
    more("Edit");
    play.click("Add cubes");
    play.click_at(play.room_view().view().project({0.5F, 0.5F, 0.5F}));
    play.click("Save as a puzzle");
    EXPECT_TRUE(play.shows("it replaces the puzzle"));
    play.click("Save");
    const formats::Script saved = script_of(text_of(puzzle));
    EXPECT_EQ(saved.setup.cubes.size(), 1);
    EXPECT_EQ(saved.setup.queue.at(1).cubes.size(), 2);
    EXPECT_EQ(saved.setup.rules.goal.kind, GoalKind::Empty);
    EXPECT_EQ(must(play.storage.list(play::puzzles_folder)).size(), 1);
}

TEST_F(Things, AWorldIsEditedInSightAndReachesAFriend) {
    show("Worlds");
    more("Edit");
    play.click("Stars", 0.6F);
    const int stars = play.room_view().world()->sky.stars;
    EXPECT_GT(stars, 30);
    play.keys({Button::Escape});
    EXPECT_EQ(text_of(world), "# Another note.\n[sky]\nstars = " + std::to_string(stars) + '\n');
    EXPECT_NE(play.room_view().world()->name, "night");

    play.click("Share 1");
    play.click("Copy the code");
    Driver other;
    other.host.set_clipboard(play.host.clipboard());
    other.click("Yours");
    other.click("Paste");
    EXPECT_EQ(other.room_view().world()->sky.stars, stars);
    EXPECT_THAT(must(other.storage.list(play::worlds_folder)), testing::ElementsAre("night.toml"));
}

TEST_F(Things, AFileThatHoldsACodeIsReadInTheirFolders) {
    for (const auto& [tab, file] : tabs) {
        show(tab);
        play.click("Share 1");
        if (tab == "Received") play.click("Replay");
        play.click("Copy the code");
        put(file, "From a friend: " + play.host.clipboard() + "\r\n");
    }
    play.restart();
    for (const char* tab : {"Rooms", "Puzzles", "Worlds"}) {
        show(tab);
        EXPECT_TRUE(play.find("Open 1")) << tab;
    }
    EXPECT_EQ(play.stored_tables().size(), 1);
    EXPECT_EQ(play.host.logged, "");
}

}  // namespace
}  // namespace roomfall::test::things
