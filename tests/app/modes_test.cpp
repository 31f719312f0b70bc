// Each mode, from the title screen to its end, by keys and clicks.
#include <gmock/gmock.h>

#include "bot/solver.hpp"
#include "formats/puzzles.hpp"
#include "support/playing.hpp"
#include "support/print.hpp"
#include "support/results.hpp"

namespace roomfall::test {
namespace {

TEST(Modes, ASprintIsRankedByTimeAndItsGhostCanBeRaced) {
    Driver play;
    start_mode(play, "Sprint", "Soma Pit");
    EXPECT_TRUE(play.shows("Erase 10 planes"));
    press_on_to_the_end(play, 3);
    EXPECT_TRUE(play.shows("Finished!"));
    const Game first = play.game();
    play.keys({Button::Enter});

    play.click("Race the best");
    play.wait_out_the_count();
    EXPECT_EQ(play.game().setup(), first.setup());
    EXPECT_TRUE(play.shows("Tied"));
    press_on_to_the_end(play, 1);
    EXPECT_TRUE(play.shows("s ahead"));
    EXPECT_TRUE(play.shows("A new best!"));
    const play::ScoreTable table = play.stored_tables().at(0);
    EXPECT_EQ(table.name, "sprint-pit-soma");
    EXPECT_EQ(table.rows.at(0).ticks(), play.game().ticks());
    EXPECT_EQ(table.rows.at(1).ticks(), first.ticks());

    play.keys({Button::Enter, Button::Escape});
    play.click("Progress");
    EXPECT_TRUE(play.find("Plot"));
    EXPECT_TRUE(play.shows("Games: 2."));
}

TEST(Modes, ARecordThatSomeoneSentCanBeKeptAndRaced) {
    Driver play;
    play.send(input::FileDropped{project_path("tests/samples/records/cross.json")});
    play.settle();
    play.click("Keep");
    play.frames(30);
    EXPECT_EQ(play.stored_tables().at(0).name, "cross");
    play.click("Race it");
    for (int i = 0; i < 600 && !play.shows("behind"); ++i) play.frame(0.1);
    EXPECT_TRUE(play.shows("behind"));
}

TEST(Modes, AFalseRecordIsNotKept) {
    const ScratchFolder folder;
    folder.write("false.json", replaced(sample("records/sprint.json"), "\"score\": ", "\"score\": 9"));
    Driver play;
    play.send(input::FileDropped{(folder.path() / "false.json").string()});
    play.settle();
    play.click("Keep");
    play.frames(30);
    EXPECT_THAT(play.host.logged, testing::HasSubstr("it claims a score of 9440"));
    EXPECT_TRUE(play.stored_tables().empty());
}

TEST(Modes, ABlitzEndsAfterThreeMinutesWithItsScoreRanked) {
    Driver play;
    start_mode(play, "Blitz", "Starter");
    EXPECT_TRUE(play.shows("Best score in 3:00"));
    press_on_to_the_end(play, 30);
    EXPECT_TRUE(play.shows("Time is up"));
    play.type("qw e");
    play.let_go();
    EXPECT_TRUE(play.shows("Your name"));
    play.keys({Button::Enter});
    EXPECT_EQ(play.settings().last_name, "") << "the last keys of the game are no name";
    EXPECT_EQ(play.game().ticks() / ticks_per_second, 180);
    EXPECT_EQ(play.stored_tables().at(0).name, "blitz-starter");
    EXPECT_GT(play.stored_tables().at(0).rows.at(0).score(), 0);
}

TEST(Modes, ADigIsWonWithTheLastGreyCubeAndCanBeExported) {
    Driver play;
    start_mode(play, "Dig", "Standard 2D");
    EXPECT_TRUE(play.shows("Cubes left: 90"));
    press_on_to_the_end(play);
    EXPECT_EQ(play.game().status(), Status::Won);
    play.keys({Button::Enter});
    play.click("Share");
    play.click("Replay");
    play.click("Save the file");
    const play::Place file = play::exports_folder / must(play.storage.list(play::exports_folder)).at(0);
    EXPECT_EQ(must(play::load_record(play.storage, file)).summary.result.ticks, play.game().ticks());
}

TEST(Modes, ARaceLeavesTheSavedGameAndTheChosenRulesAlone) {
    Driver play(playing("room"));
    play.keys({Button::Space, key('P')});
    play.click("Title");
    start_mode(play, "Sprint");
    play.keys({Button::Space, Button::F1 + 1});
    play.keys({Button::F1 + 1});
    EXPECT_EQ(play.game().tally().placed, 0) << "F2 asks, and F2 again throws a race away";
    play.keys({key('P')});
    play.click("End game");
    EXPECT_TRUE(play.shows("Only a game that meets its goal is ranked."));
    play.restart();
    play.click("Continue");
    EXPECT_EQ(play.game().rules(), preset("room").rules);
    EXPECT_EQ(play.game().tally().placed, 1);
    EXPECT_FALSE(play.profile().chosen_rules().rules.goal.set());
}

TEST(Modes, TheArrowsReachTheBestGamesAndThePlots) {
    Driver play;
    for (const char* name : {"sprint", "dig"}) {
        must(play.storage.write({play::Area::Data, std::string("records/") + name + ".json"},
                                sample(std::string("records/") + name + ".json")));
    }
    open_mode(play, "Progress");
    EXPECT_EQ(play.app->navigator().menus().modes.plotted, "dig-cross");
    play.keys({Button::Up, Button::Up, Button::Enter});
    EXPECT_EQ(play.app->navigator().menus().modes.plotted, "sprint-cross");
    play.click("Sprint");
    play.keys({Button::Up, Button::Enter});
    EXPECT_TRUE(play.find("Seek bar"));
}

TEST(Modes, TheDailyGameSurvivesARestartAndItsResultIsCopied) {
    Driver play;
    start_mode(play, "Daily");
    const play::Day today = formats::day_of(play.host.date());
    EXPECT_TRUE(play::is_daily(play.game().setup(), today));
    play.keys({Button::Space, Button::Tab});
    play.click("Planes");
    EXPECT_EQ(play.game().live(), play::daily_rules(today).rules.live) << "the panel cannot change it";
    EXPECT_TRUE(play.find("New game with these rules"));
    EXPECT_EQ(play.profile().chosen_rules(), formats::main_preset());
    play.restart();
    play.click("Continue");
    play.wait_out_the_count();
    press_on_to_the_end(play, 20);

    play.keys({Button::Enter});
    play.click("Copy the result");
    EXPECT_THAT(
        play.host.clipboard(),
        testing::MatchesRegex("Roomfall daily 2027-01-15 · Blitz · Cross · [0-9,]+ points · Bronze · Streak: 1"));
    play.restart();
    open_mode(play, "Daily");
    EXPECT_TRUE(play.shows("Streak: 1"));
    play.click("Earlier");
    EXPECT_TRUE(play.shows("December 2026"));
}

TEST(Modes, APuzzleCanBeUndoneAfterFailingAndItsSolutionIsRemembered) {
    Driver play;
    open_mode(play, "Puzzles");
    play.keys({Button::Enter});
    const Game start = play.game();
    EXPECT_TRUE(play.shows("Empty the room"));
    while (!play.session().ended()) press_for(play, {Command::Drop});
    EXPECT_TRUE(play.shows("The pieces ran out."));
    for (int i = 0; i < start.rules().piece_limit; ++i) play.keys({key('U')});
    EXPECT_EQ(play.game().grid(), start.grid());
    press_the_solution(play);
    EXPECT_TRUE(play.shows("Solved!"));
    play.keys({Button::Enter});
    EXPECT_EQ(play.game().setup(), formats::built_in_puzzles()[1].script.setup);

    play.restart();
    open_mode(play, "Puzzles");
    play.keys({Button::Enter});
    EXPECT_EQ(play.game().setup(), formats::built_in_puzzles()[1].script.setup)
        << "the first unsolved one has the keyboard";
    EXPECT_EQ(play.stored_tables().at(0).title, "Mind the Gap");
}

TEST(Modes, APuzzlesHintsComeAStepAtATime) {
    Driver play;
    open_mode(play, "Puzzles");
    play.click("Hang a Cube");
    const auto hint = [&] {
        play.click("Hint");
        play.frames(10);
    };
    hint();
    EXPECT_TRUE(play.shows("Cover the gap in the wall on purpose."));
    EXPECT_TRUE(play.session().ranked());
    hint();
    EXPECT_TRUE(play.shows("This piece goes in the green outline."));
    EXPECT_FALSE(play.find("Route"));
    hint();
    EXPECT_TRUE(play.find("Route"));

    press_for(play, {Command::XPlus, Command::XPlus, Command::ZPlus, Command::ZPlus, Command::Drop});
    hint();
    EXPECT_TRUE(play.shows("It cannot be solved from here."));
    play.click("Retry");
    press_the_solution(play);
    EXPECT_TRUE(play.shows("No star"));
    EXPECT_THAT(play.progress().puzzles, testing::ElementsAre(testing::Pair(testing::_, play::Solving::WithHints)));
}

TEST(Modes, PracticeBuildsAPositionThatBecomesAPuzzle) {
    Driver play;
    start_mode(play, "Practice", "Starter");
    EXPECT_EQ(play.low().y, 11) << "nothing falls";
    play.click("Add cubes");
    for (const int x : {0, 1, 2, 3}) play.click_at(play.over(x, 4));
    play.click_at(play.over(3, 4));
    EXPECT_EQ(play.game().grid().count(), 5);
    play.click_at(play.over(3, 4), MouseButton::Right);
    EXPECT_EQ(play.game().grid().cells(), (Cells{{0, 0, 4}, {1, 0, 4}, {2, 0, 4}, {3, 0, 4}}));
    play.keys({key('U'), key('U'), key('U')});
    EXPECT_EQ(play.game().grid().count(), 3);
    play.click("Redo");
    play.click("Queue 0");
    play.click("Piece Cube");
    play.click("Done");

    play.click("Share");
    play.click("Save the file");
    play.click("Close");
    play.click("Resume");
    EXPECT_EQ(must(play.storage.list(play::positions_folder)).size(), 1U);
    play.click("Save as a puzzle");
    EXPECT_TRUE(play.shows("It can be solved."));
    play.click("Save");
    play.click("Close");
    play.click("Resume");
    play.click("Gravity");
    play.frames(130);
    EXPECT_EQ(play.low().y, 10);
    play.keys({key('P')});
    play.click("End game");
    EXPECT_TRUE(play.shows("This game is not ranked."));
    play.click("Replay");
    play.click("Seek bar", 0.999F);
    play.click("Back");

    play.restart();
    open_mode(play, "Puzzles");
    for (int i = 0; i < 10; ++i) {
        play.point({640, 400});
        play.send(input::WheelTurned{-1});
        play.settle();
    }
    ASSERT_NO_FATAL_FAILURE(play.click("My puzzle"));
    press_the_solution(play);
    EXPECT_TRUE(play.shows("Solved!"));
}

TEST(Modes, OtherRulesInPracticeStartMorePracticeAndLeaveTheSavedGame) {
    Driver play(playing("room"));
    play.keys({Button::Space, key('P')});
    play.click("Title");
    start_mode(play, "Practice");
    play.keys({Button::Space, Button::Tab});
    play.click("Width", 0.3F);
    play.click("New game with these rules");
    play.click("Throw it away");
    play.frames(200);
    EXPECT_NE(play.game().rules().size.width, 7);
    EXPECT_FALSE(play.game().gravity());
    play.restart();
    play.click("Continue");
    EXPECT_EQ(play.game().rules(), preset("room").rules);
    EXPECT_EQ(play.profile().chosen_rules(), formats::main_preset());
}

TEST(Modes, TheBotWinsTwoRoundsAgainstSomeoneWhoOnlyDrops) {
    Driver play;
    open_mode(play, "Versus", "Starter");
    play.click("Bot 4");
    play.click("Start");
    bool warned = false;
    for (int i = 0; i < 3000 && !play.shows("Builder wins"); ++i) {
        if (i % 30 == 0) play.tap(Button::Space);
        play.frame(0.1);
        warned = warned || play.shows("incoming");
    }
    EXPECT_TRUE(warned);
    EXPECT_TRUE(play.shows("Rounds 0 : 2"));
    EXPECT_TRUE(play.find("Attack"));
    EXPECT_EQ(play.progress().rounds.at(4).lost, 2);
    play.settle();
    play.click("Replay the last round");
    play.click("Seek bar", 0.99F);
    play.frames(200);
    EXPECT_TRUE(play.shows("Builder"));
    EXPECT_EQ(play.host.logged, "");
}

TEST(Modes, TwoAtOneKeyboardEachSteerTheirOwnPiece) {
    Driver play;
    open_mode(play, "Versus");
    play.click("on the keyboard");
    play.click("Start");
    play.wait_out_the_count();
    const auto right_low = [&] { return bounds(play.session().game(1).piece_cells()).low; };
    const Cell start = play.low();
    EXPECT_EQ(right_low(), start);
    play.keys({key('A'), Button::Right});
    EXPECT_EQ(std::pair(play.low().x, right_low().x), std::pair(start.x - 1, start.x + 1));

    play.keys({Button::F1});
    EXPECT_FALSE(play.shows("Right click"));
    play.keys({Button::Escape, key('P')});

    // The left player throws the first and the last round, and the right player the one between.
    for (int i = 0; i < 2000 && !play.shows("Right player wins"); ++i) {
        const bool in_play = !play.session().ended();
        if (in_play) play.tap(play.session().match().rounds() == 1 ? Button::Enter : Button::Space);
        play.frame(0.1);
    }
    EXPECT_TRUE(play.shows("Rounds 1 : 2"));
    const play::ScoreTable table = play.stored_tables().at(0);
    EXPECT_EQ(table.name, "versus-friend-cross");
    EXPECT_EQ(table.rows.size(), 3U);
    for (const play::ScoreRow& row : table.rows) EXPECT_EQ(row.summary.player, "");
}

TEST(Modes, OnePadIsTheRightPlayersAndTwoAreOneEach) {
    for (const int pads : {1, 2}) {
        Driver play;
        for (int number = 0; number < pads; ++number) play.send(input::PadChange{input::PadState{}, number});
        open_mode(play, "Versus");
        play.click("on a pad");
        play.click("Start");
        play.wait_out_the_count();
        const auto placed = [&] {
            return std::pair(play.game().tally().placed, play.session().game(1).tally().placed);
        };
        const auto drop_on = [&](int number) {
            play.send(input::PadChange{input::PadState{.buttons = 1}, number});
            play.send(input::PadChange{input::PadState{}, number});
            play.frame();
        };
        drop_on(pads - 1);
        EXPECT_EQ(placed(), std::pair(0L, 1L));
        if (pads == 2) drop_on(0);
        if (pads == 1) play.tap(Button::Space);
        EXPECT_EQ(placed(), std::pair(1L, 1L));
    }
}

TEST(Modes, ASharedKeyboardsKeysCanBeChangedAndAreKept) {
    Driver play(playing("room"));
    play.keys({key('P'), Button::Tab});
    play.click("Keys");
    play.click("hold right");
    play.keys({key('N')});
    play.restart();
    EXPECT_EQ(play.settings().controls.halves[1][Action::Hold][0], key('N'));
    EXPECT_EQ(play.settings().controls.bindings, input::Bindings());
}

TEST(Modes, APadOrAFingerFindsTheHintInThePauseMenu) {
    Driver play(playing("starter"));
    play.keys({key('P')});
    play.click("Hint");
    play.wait_until([&] { return play.find("Route").has_value(); });
    EXPECT_TRUE(play.find("Route"));
    EXPECT_FALSE(play.session().ranked());
}

TEST(Modes, AGoalCanBeSetInThePanel) {
    Driver play(playing("starter"));
    play.keys({key('P'), Button::Tab});
    play.click("Time limit", 0.5F);
    play.click("Holed layers", 0.3F);
    play.click("New game with these rules");
    EXPECT_GT(play.game().rules().time_limit, 0);
    EXPECT_EQ(play.game().grid().top(), play.game().rules().holed_layers);
    EXPECT_GT(play.game().grid().top(), 0);
}

}  // namespace
}  // namespace roomfall::test
