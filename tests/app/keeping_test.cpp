// Nothing that a player did is lost or hidden, and what the screens say of it is true.
#include <gmock/gmock.h>

#include "play/rules/table_name.hpp"
#include "support/phone.hpp"
#include "support/plain_player.hpp"
#include "support/playing.hpp"
#include "support/print.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::test {
namespace {

void score_and_pause(Driver& play) {
    play.tap(Button::Space);
    while (play.game().tally().score == 0) play.frame();
    play.keys({key('P')});
}

TEST(Keeping, RestartAsksAndEachAnswerDoesWhatItSays) {
    for (const auto& [answer, saved] : {std::pair("Keep it for later", 1U), {"Throw it away", 0U}}) {
        Driver play(one_short());
        score_and_pause(play);
        play.click("Restart");
        play.click("Cancel");
        EXPECT_GT(play.game().tally().score, 0);
        play.keys({Button::F1 + 1});
        play.click(answer);
        EXPECT_EQ(play.game().tally().placed, 0);
        play.restart();
        EXPECT_EQ(play.saved().size(), saved) << answer;
    }
}

TEST(Keeping, ThePanelThrowsADailyGameAwayIfToldTo) {
    Driver play;
    start_mode(play, "Daily");
    play.keys({Button::Space, Button::Tab});
    for (const char* name : {"Planes", "New game with these rules", "Throw it away"}) play.click(name);
    play.restart();
    EXPECT_THAT(play.saved(), testing::IsEmpty());
}

TEST(Keeping, EveryUnfinishedGameIsListedAndCanBeContinuedOrDiscarded) {
    Driver play(one_short());
    score_and_pause(play);
    play.click("Title");
    for (const char* mode : {"Sprint", "Daily", "Practice", "Versus"}) {
        start_mode(play, mode);
        play.keys({Button::Space, key('P')});
        play.click("Modes");
    }
    play.click("Back");
    for (const char* name : {"Journey", "The lesson", "Skip the lesson"}) play.click(name);
    play.restart();
    play.click("Saved");
    for (const char* title : {"Versus · Cross · Dabbler", "Practice · Cross", "Sprint · Cross", "5 points"})
        EXPECT_TRUE(play.shows(title)) << title;
    EXPECT_FALSE(play.find("Continue 6")) << "an empty game is not kept";
    for (const char* name : {"Discard 1", "Cancel", "Discard 2", "Throw it away", "Continue 1"}) play.click(name);
    EXPECT_EQ(play.session().mode(), play::Mode::Versus);
    play.restart();
    EXPECT_EQ(play.saved().size(), 4U);
}

TEST(Keeping, APagesAddressLeadsToTheSameGameAfterAReload) {
    const app::Launch address{.rules = preset("starter"), .seed = 7, .continues = true};
    Driver play(address);
    play.keys({Button::Space});
    play.restart(address);
    EXPECT_EQ(play.game().tally().placed, 1);
    play.restart({.rules = preset("starter"), .seed = 8, .continues = true});
    EXPECT_EQ(play.game().tally().placed, 0);
}

TEST(Keeping, AHintOutlastsACrashAndAPuzzleGoesOnFromTheMenu) {
    Driver play(playing("room"));
    play.keys({Button::Space, key('H')});
    play.start();
    play.click("Continue");
    EXPECT_FALSE(play.session().ranked());

    play.start();
    open_mode(play, "Puzzles");
    for (const char* name : {"Hang a Cube", "Hint", "Hint"}) play.click(name);
    play.start();
    open_mode(play, "Puzzles");
    play.click("Hang a Cube");
    EXPECT_FALSE(play.session().ranked());
}

TEST(Keeping, AReplayOfAFileLeadsBackToTheGameUnderIt) {
    Driver play(playing("room"));
    play.keys({Button::Space});
    drop_file(play, project_path("tests/samples/records/cross.json"));
    play.click("Back");
    EXPECT_TRUE(play.find("Resume"));
    EXPECT_EQ(play.game().tally().placed, 1);
}

TEST(Keeping, BackLeadsToWhereThePlayerCameFrom) {
    Driver play;
    start_mode(play, "Daily");
    lose(play);
    play.keys({Button::Enter});
    play.click("Review");
    play.keys({Button::Escape});
    ASSERT_TRUE(play.find("Play again"));
    play.click("Modes");
    EXPECT_TRUE(play.shows("One game a day"));
}

TEST(Rows, AnExportedGameIsKeptOnceAndAFriendsAsTheirs) {
    const ScratchFolder folder;
    Driver play(playing("starter"));
    lose(play);
    play.keys({Button::Enter});
    drop_file(play, folder.write("mine.json", write_record(play.profile().sessions.result().value().record)));
    play.click("Keep");
    EXPECT_TRUE(play.shows("You have this game already"));
    for (const auto& [file, place] :
         {std::pair("daily", "under Daily · 2026-12-25."), {"practice", "under All games."}}) {
        play.frame(60);
        drop_file(play, project_path("tests/samples/records/") + file + ".json");
        play.click("Keep");
        while (play.app->screen().working()) play.frame();
        play.settle();
        EXPECT_TRUE(play.shows(place)) << file;
    }
    EXPECT_EQ(play.progress().latest_first.size(), 3U);
    EXPECT_EQ(play.progress().games, 1);
    EXPECT_EQ(play.progress().longest_streak(), 0);
}

TEST(Rows, CanBeRenamedHandedOverAndDeleted) {
    Driver play;
    must(play.profile().scores.store(finished_game(preset("starter"), 12)));
    for (const char* name : {"High scores", "Edit 1", "Rename"}) play.click(name);
    play.type("Mai");
    play.keys({Button::Enter});
    EXPECT_EQ(play.stored_tables().at(0).rows.at(0).summary.player, "Mai");
    for (const char* name : {"All games", "Edit 1", "Mark as someone else's"}) play.click(name);
    EXPECT_TRUE(play.find("received"));
    for (const char* name : {"Edit 1", "Delete", "Cancel"}) play.click(name);
    EXPECT_FALSE(play.stored_tables().empty());
    for (const char* name : {"Edit 1", "Delete", "Yes, delete"}) play.click(name);
    EXPECT_TRUE(play.stored_tables().empty());
}

TEST(Truth, ProgressSaysThatItIsReadingAndThenHasEveryKindOfGame) {
    Driver play;
    for (const char* name : {"daily", "puzzle", "versus"})
        must(play.storage.write(play::records_folder / (name + std::string(".json")),
                                sample("records/" + std::string(name) + ".json")));
    play::Record game = finished_game(preset("starter"), 1);
    for (int copy = 0; copy < 300; ++copy, ++game.summary.date)
        must(play.storage.write(play::records_folder / play::record_name(game), write_record(game)));
    open_mode(play, "Progress");
    EXPECT_TRUE(play.shows("Reading your games"));
    EXPECT_FALSE(play.shows("Games played"));
    while (play.profile().reading()) play.frame();
    play.frame();
    for (const char* words : {"303", "Daily · 2026-12-25", "Puzzles · Mind the Gap", "Rounds against Mason"})
        EXPECT_TRUE(play.find(words)) << words;
}

TEST(Truth, ChangedRulesHaveANameOfTheirOwnAndEachKindItsCount) {
    Driver play(one_short());
    score_and_pause(play);
    play.keys({Button::Tab});
    for (const char* name : {"Planes", "Erase planes only"}) play.click(name);
    EXPECT_EQ(std::pair(play.figure_of("Lines"), play.figure_of("Planes")),
              std::pair(std::string("1"), std::string("0")));

    std::set<std::string> titles;
    for (const char* keys :
         {"kill_z = true", "width = 9", "lock_delay = 1", "lock_delay = 2", "width = 9\nhold = false"}) {
        formats::RulesFile rules = preset("room");
        rules.rules = must(rules_from(keys)).rules;
        play.start({.rules = rules});
        lose(play);
        const std::string title =
            ui::title_of(play.gui(), play.profile().scores.table(play::table_name(rules.rules)).value());
        EXPECT_TRUE(play.find("Table: " + title));
        EXPECT_TRUE(titles.insert(title).second) << title;
    }
    EXPECT_THAT(titles, testing::IsSupersetOf({"Room · X-lines + Z-lines", "Room · 9×10×20"}));
}

TEST(Truth, BuildYourOwnShowsTheRoomThatIsBeingBuilt) {
    Driver play;
    for (const char* name : {"Games", "Build your own"}) play.click(name);
    EXPECT_EQ(play.room_view().layout(), input::Layout::Deep);
    play.click("Depth", 0.01F);
    EXPECT_EQ(play.room_view().layout(), input::Layout::Flat);
}

TEST(Truth, TheKeysPageListsOnlyKeysThatWork) {
    Driver play(playing("room"));
    play.settings().controls.bindings[Action::SpinLeft][0] = key('P');
    play.settings().aids = {.gizmo = false, .key_strip = false};
    play.keys({Button::F1});
    const auto& named = play.gui().named();
    EXPECT_EQ(std::count_if(named.begin(), named.end(), [](const auto& each) { return each.first == "P"; }), 1);
}

TEST(Truth, TheDailyPageWakesAtMidnight) {
    Driver play;
    open_mode(play, "Daily");
    play.frames(30);
    play.host.clock += static_cast<formats::Date>(play.frame().wait.value());
    play.frame();
    EXPECT_TRUE(play.shows("2027-01-16  ·"));
}

TEST(Truth, ByTouchTheLessonNamesNoKeys) {
    Phone phone({});
    phone.tap_on("Journey");
    for (const char* move : {"left", "right", "away", "toward"}) phone.tap_on("Touch move_" + std::string(move));
    while (!phone.shows("Look round")) phone.frame();
    EXPECT_FALSE(phone.shows("keys"));
}

}  // namespace
}  // namespace roomfall::test
