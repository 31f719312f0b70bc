// The generated puzzles, from the page of modes to their end.
#include <gmock/gmock.h>

#include "play/rules/generated.hpp"
#include "support/phone.hpp"
#include "support/playing.hpp"
#include "ui/kit/words.hpp"

namespace roomfall::test {
namespace {

void begin_generated(Driver& play, const char* tile) {
    open_mode(play, "Puzzles");
    play.click(tile);
    play.wait_until([&] { return play.app->screen().steering(); });
    play.settle();
}

formats::occasion::Generated puzzle_in(const Driver& play) {
    return std::get<formats::occasion::Generated>(play.session().plan().occasion);
}

int leg_in(const Driver& play) { return must(play.session().run()).place(); }

void solve_a_leg(Driver& play) {
    const int place = leg_in(play);
    bot::Solver solver;
    solver.start(play.game());
    solver.think(bot::unlimited);
    for (const bot::Plan& move : solver.solution().moves) press_for(play, move.commands);
    play.frame();
    EXPECT_TRUE(play.shows("Solved!"));
    play.wait_until([&] { return leg_in(play) != place; });
    play.frame();
}

TEST(Endless, TheNextPuzzleIsReadyAndKeepsTheChosenGoal) {
    Driver play;
    open_mode(play, "Puzzles");
    play.click("Endless goal");
    play.click("Make crosses");
    begin_generated(play, "Endless: hard");
    const PuzzleSeed first = puzzle_in(play).id.seed;
    EXPECT_EQ(first.grade, Grade::Hard);
    EXPECT_TRUE(play.shows("crosses"));
    play.keys({key('H')});
    EXPECT_TRUE(play.shows("Another hint costs the star."));
    press_the_solution(play);
    EXPECT_TRUE(play.shows("A star"));

    play.wait_until([&] { return !play.app->screen().working(); });
    play.tap(Button::Enter);
    play.wait_until([&] { return !play.app->screen().over(); });
    EXPECT_FALSE(play.session().loading());
    EXPECT_EQ(puzzle_in(play).id.seed, (PuzzleSeed{GoalKind::Cross, Grade::Hard, first.number + 1}));
    play.frames(ticks_per_second);
    play.keys({Button::Escape});
    play.click("Puzzles");
    play.progress();
    play.settle();
    EXPECT_TRUE(play.shows("Solved: 1"));
    EXPECT_TRUE(play.stored_tables().empty());
}

TEST(Endless, APuzzleThatIsLeftGoesOnAndCanBeSkipped) {
    Driver play;
    begin_generated(play, "Endless: easy");
    const formats::occasion::Generated first = puzzle_in(play);
    play.keys({Button::Space});
    play.restart();
    begin_generated(play, "Endless: easy");
    EXPECT_EQ(puzzle_in(play), first);
    EXPECT_EQ(play.game().tally().placed, 1);

    play.keys({Button::Escape});
    play.click("Skip this puzzle");
    play.click("Throw it away");
    play.wait_until([&] { return play.app->screen().steering(); });
    EXPECT_EQ(puzzle_in(play).id.seed.number, first.id.seed.number + 1);
    EXPECT_TRUE(play.saved().empty());
}

TEST(Endless, ThePuzzleOfTheDayIsTheSameForEveryone) {
    Driver one;
    begin_generated(one, "Puzzle of the day");
    const roomfall::Setup setup = one.game().setup();
    EXPECT_TRUE(one.shows("2027-01-15"));
    EXPECT_EQ(one.session().plan().as_script().look.title, "Puzzle of the day 2027-01-15");
    press_the_solution(one);
    EXPECT_FALSE(one.find("Next"));
    EXPECT_EQ(one.progress().solving(formats::day_of(one.host.date())), play::Solving::Alone);

    one.host.seeds = 1000;
    one.restart();
    begin_generated(one, "Puzzle of the day");
    EXPECT_EQ(one.game().setup(), setup);
}

TEST(TimedRun, IsPlayedNamedAndWatched) {
    Driver play;
    begin_generated(play, "Timed run");
    EXPECT_TRUE(play.shows("5:00"));
    solve_a_leg(play);
    play.keys({key('H')});
    EXPECT_EQ(leg_in(play), 1) << "a press that comes at once was meant for the last puzzle";
    play.frames(30);
    play.keys({key('H')});
    EXPECT_EQ(leg_in(play), 2);
    solve_a_leg(play);
    play.keys({Button::Escape});
    play.click("End game");
    EXPECT_TRUE(play.shows("Solved 2 of 12"));
    play.let_go();
    play.type("Mai");
    play.keys({Button::Enter});
    const play::ScoreRow row = play.stored_tables().at(0).rows.at(0);
    EXPECT_EQ(row.table, "run");
    EXPECT_EQ(row.summary.player, "Mai");

    play.click("Replay");
    play.wait_until([&] { return play.shows("4 / 12"); });
    play.frames(60);
    EXPECT_TRUE(play.shows(ui::number(play.gui(), row.score())));
    EXPECT_EQ(play.host.logged, "");
}

TEST(TimedRun, ItsPuzzleIsOutOfSightWheneverItsClockStands) {
    Driver play;
    begin_generated(play, "Timed run");
    const std::string goal = ui::goal_of(play.gui(), play.game().rules());
    for (const Button button : {Button::F1, Button::Escape}) {
        ASSERT_TRUE(play.shows(goal));
        play.keys({button});
        if (button == Button::Escape) play.click("Settings");
        const Tick stopped = play.session().ticks();
        play.frames(5);
        EXPECT_EQ(play.session().ticks(), stopped);
        EXPECT_FALSE(play.shows(goal));
        EXPECT_FALSE(play.shows("LAYERS"));
        while (!play.app->screen().steering()) play.keys({Button::Escape});
    }
}

TEST(TimedRun, GoesOnAfterACrash) {
    Driver play;
    begin_generated(play, "Timed run");
    solve_a_leg(play);
    play.frames(4 * ticks_per_second);
    const roomfall::Setup in_hand = play.game().setup();
    const Tick ticks = play.session().ticks();
    play.start();
    begin_generated(play, "Timed run");
    EXPECT_EQ(leg_in(play), 1);
    EXPECT_EQ(play.game().setup(), in_hand);
    EXPECT_GE(play.session().ticks(), ticks - play::SessionManager::saving_interval);
    solve_a_leg(play);
}

TEST(TimedRun, IsStartedAndSkippedByTouch) {
    for (const scene::ivec2 size : {upright_phone, sideways_phone}) {
        Phone phone({}, size);
        for (const char* name : {"Modes", "Puzzles"}) phone.tap_on(name);
        phone.tap_on("Timed run");
        phone.wait_until([&] { return phone.app->screen().steering(); });
        phone.frames(40);
        phone.tap_on("Skip");
        EXPECT_EQ(leg_in(phone), 1);
    }
}

}  // namespace
}  // namespace roomfall::test
