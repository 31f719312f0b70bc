#include <gmock/gmock.h>

#include "support/driver.hpp"
#include "support/print.hpp"

namespace roomfall::test {
namespace {

// One cube at a time, in the default room.
app::Launch single_cubes(const std::string& more = "") {
    return loading(R"({"queue": [[[0,0,0]], [[0,0,0]], [[0,0,0]]])" + more + "}");
}

// The first drop erases a line, and an L comes next.
app::Launch about_to_fade() {
    return loading(
        R"({"rules": {"width": 5, "depth": 5}, "cubes": [[0,0,2],[1,0,2],[3,0,2],[4,0,2]], "queue": [[[0,0,0]], "L", "T"]})");
}

TEST(Steering, APressShowsInTheNextFrame) {
    Driver play(single_cubes());
    const Cell before = play.low();
    play.down(Button::Left);
    play.frame(0.001);
    EXPECT_EQ(play.low(), before + (Cell{-1, 0, 0}));
}

TEST(Steering, ATapAgainstAHeldKeyStepsOnceAndSlidesBack) {
    for (const auto& [held, tapped, axis, wall] :
         {std::tuple(Button::Right, Button::Left, Axis::X, 14), {Button::Down, Button::Up, Axis::Z, 9}}) {
        Driver play(single_cubes());
        play.down(held);
        play.frames(40);
        ASSERT_EQ(play.low()[axis], wall);
        play.down(tapped);
        play.frames(5);
        EXPECT_EQ(play.low()[axis], wall - 1);
        play.up(tapped);
        play.frames(4);
        EXPECT_EQ(play.low()[axis], wall);
    }
}

TEST(Steering, AMoveInTheSameTickNeverBendsTheDrop) {
    Driver play(single_cubes());
    const Cells ghost = play.game().ghost_cells();
    play.down(Button::Space);
    play.down(Button::Left);
    play.frame();
    EXPECT_EQ(play.game().grid().cells(), ghost);
}

TEST(Steering, ADropJustAfterALockDoesNotTakeTheNewPiece) {
    Driver play(single_cubes());
    play.down(Button::LeftShift);
    while (play.game().tally().placed == 0) play.frame();
    play.up(Button::LeftShift);
    play.tap(Button::Space);
    EXPECT_EQ(play.game().tally().placed, 1);
    play.frames(15);
    play.tap(Button::Space);
    EXPECT_EQ(play.game().tally().placed, 2);
}

TEST(Steering, ASoftDropHeldThroughALockWaitsAMoment) {
    Driver play(single_cubes());
    play.down(Button::LeftShift);
    while (play.game().tally().placed == 0) play.frame();
    play.frames(8);
    EXPECT_EQ(play.low().y, 19);
    play.frames(20);
    EXPECT_LT(play.low().y, 15);
}

TEST(Steering, ASoftDropOnTheFloorChangesNoKick) {
    std::vector<Cells> ends;
    for (const bool held : {false, true}) {
        Driver play(loading(R"({"rules": {"height": 6}, "queue": ["T"]})"));
        play.down(Button::LeftShift);
        play.frames(14);
        if (!held) play.up(Button::LeftShift);
        play.tap(key('E'));
        ends.push_back(play.game().piece_cells());
    }
    EXPECT_EQ(ends[0], ends[1]);
    EXPECT_EQ(bounds(ends[0]).size().y, 3);
}

TEST(Steering, ThroughAFadeRepeatStaysChargedAndTurnsWaitButDropsDoNot) {
    Driver play(about_to_fade());
    play.down(Button::Space);
    play.frame();
    ASSERT_EQ(play.game().status(), Status::Erasing);
    play.down(Button::Left);
    play.tap(key('W'));
    play.up(Button::Space);
    play.down(Button::Space);
    while (play.game().piece() == nullptr) play.frame();
    EXPECT_EQ(bounds(play.game().piece_cells()).size(), (Cell{2, 1, 3}));
    play.frames(6);
    EXPECT_EQ(play.low().x, 0);
    EXPECT_EQ(play.game().tally().placed, 1);
}

TEST(Steering, AHoldInAFadeAppliesAsThePieceAppears) {
    Driver play(about_to_fade());
    play.tap(Button::Space);
    play.tap(key('C'));
    while (play.game().piece() == nullptr) play.frame();
    EXPECT_EQ(play.game().shape(play.game().held().value()).name, "L");
}

TEST(Steering, AnyTwoActionsInOneTickKeepEveryCube) {
    const std::array buttons{Button::Left,      Button::Up,    key('Q'), key('S'), key('D'),
                             Button::LeftShift, Button::Space, key('C'), key('P')};
    Driver play(about_to_fade());
    for (const bool in_a_fade : {false, true}) {
        for (std::size_t pair = 0; pair < buttons.size() * buttons.size(); ++pair) {
            play.app->launch(about_to_fade());
            play.frame();
            if (in_a_fade) play.tap(Button::Space);
            for (const Button button : {buttons[pair / buttons.size()], buttons[pair % buttons.size()]}) {
                play.down(button);
                play.up(button);
            }
            play.frame(0.2);
            play.frame(0.2);
            const Tally& tally = play.game().tally();
            ASSERT_EQ(play.game().grid().count(), 4 + tally.cubes_placed - tally.cubes_erased) << pair;
        }
    }
}

TEST(Steering, InstantRepeatAndSoftDropGoAllTheWay) {
    Driver play(single_cubes());
    play.settings().controls.deep_handling = {.repeat_delay = 2, .repeat_period = 0, .soft_drop_period = 0};
    play.down(Button::LeftShift);
    play.down(Button::Left);
    play.frames(2);
    EXPECT_EQ(play.low(), (Cell{0, 0, 4}));
}

TEST(Steering, LeftIsLeftOnTheScreenFromEverySide) {
    Driver play(single_cubes());
    for (int step = 0; step < 24; ++step) {
        play.drag({640, 300}, {-50, 0});
        const auto seen = [&] {
            return play.room_view().view().project(scene::centre_of(Cell{play.low().x, 0, play.low().z}));
        };
        const vec2 before = seen();
        play.tap(Button::Left);
        EXPECT_LT(seen().x, before.x - 5) << step;
        play.tap(Button::Right);
        play.tap(Button::Up);
        EXPECT_LT(seen().y, before.y) << step;
        play.tap(Button::Down);
    }
}

TEST(Steering, KeysKeepTheirMeaningWhileHeld) {
    Driver play(single_cubes());
    play.down(Button::Left);
    play.tap(key('.'));
    play.frames(15);
    EXPECT_EQ(play.room_view().facing().right(), (Cell{1, 0, 0}));
    EXPECT_EQ(play.low().z, 4);
    play.up(Button::Left);
    play.frame();
    EXPECT_EQ(play.room_view().facing().right(), (Cell{0, 0, -1}));
}

TEST(Steering, LosingTheFocusPausesReleasesAndCountsBackIn) {
    Driver play(single_cubes());
    play.down(Button::Left);
    play.frame();
    const Cell left_at = play.low();
    play.send(input::FocusChange{false});
    play.frames(30);
    play.send(input::FocusChange{true});
    play.settle();
    ASSERT_TRUE(play.shows("Paused"));
    const Tick paused_at = play.game().ticks();
    play.keys({Button::Enter});
    EXPECT_TRUE(play.find("3"));
    play.frames(50);
    EXPECT_EQ(play.game().ticks(), paused_at);
    play.frames(40);
    EXPECT_GT(play.game().ticks(), paused_at);
    EXPECT_EQ(play.low(), left_at);
}

TEST(Steering, KeysWorkBesideThePanel) {
    Driver play(single_cubes(R"(, "rules": {"width": 32})"));
    play.keys({Button::Tab});
    play.down(Button::Left);
    play.click("Z-lines");
    play.up(Button::Left);
    play.frame();
    const int x = play.low().x;
    play.frames(20);
    EXPECT_EQ(play.low().x, x);
    EXPECT_TRUE(play.game().live().kill.z);
    play.keys({Button::Right, Button::Space});
    EXPECT_EQ(play.game().grid().cells(), (Cells{{x + 1, 0, 4}}));
    EXPECT_TRUE(play.game().live().kill.z) << "Space must not press the switch again";
}

TEST(Steering, AFlatRoomHasKeysOfItsOwn) {
    Driver play(loading(R"({"preset": "standard-2d", "queue": ["T"]})"));
    play.keys({Button::Up, key('X'), key('Z'), key('Q'), Button::Down});
    Game expected =
        formats::run_script(script_of(R"({"preset": "standard-2d", "queue": ["T"], "commands": ["rz-", "down"]})"));
    EXPECT_EQ(play.game().piece_cells(), expected.piece_cells());
}

TEST(Pointer, EveryColumnTakesOneGesture) {
    Driver play(single_cubes(R"(, "rules": {"fall_ticks": [100000]})"));
    play.point(play.over(1, 2));
    play.frames(30);
    EXPECT_EQ(play.low().x, 7) << "a pointer that lies still as the window opens takes nothing";
    play.point(play.over(1, 1));
    play.frames(20);
    for (int i = 0; i < 150; ++i) {
        play.point(play.over(i % 15, i / 15));
        play.frame();
        ASSERT_EQ(play.low(), (Cell{i % 15, 19, i / 15}));
    }
    play.click_at(play.over(2, 7));
    EXPECT_EQ(play.game().grid().cells(), (Cells{{2, 0, 7}}));
}

TEST(Pointer, ADragOrbitsAndNeverDrops) {
    Driver play(single_cubes());
    play.point({0, 0});
    play.point(play.over(3, 3));
    play.frames(20);
    const float yaw = play.room_view().camera().yaw();
    play.drag(play.over(3, 3), {40, 0});
    EXPECT_NE(play.room_view().camera().yaw(), yaw);
    play.mouse(true);
    play.point({700, 500});
    play.point(play.over(3, 3) + vec2(40, 0));
    play.mouse(false);
    play.settle();
    EXPECT_EQ(play.game().tally().placed, 0);
}

TEST(Pointer, AfterTheKeysItTakesAClickThatDoesNotDrop) {
    Driver play(single_cubes());
    play.tap(Button::Left);
    play.point({0, 0});
    play.point(play.over(12, 8));
    play.frames(30);
    EXPECT_EQ(play.low().x, 6);
    play.click_at(play.over(12, 8));
    EXPECT_EQ(play.low().x, 12);
    EXPECT_EQ(play.game().tally().placed, 0);
}

TEST(Pointer, RightClicksStepThroughEveryOrientation) {
    Driver play(loading(R"({"rules": {"fall_ticks": [100000]}, "queue": ["L"]})"));
    std::set<Cells> seen;
    for (int i = 0; i < 24; ++i) {
        play.click_at(play.over(7, 5), MouseButton::Right);
        seen.insert(normalised(play.game().piece_cells()));
    }
    EXPECT_EQ(seen.size(), 24U);
}

input::PadChange pad_with(std::initializer_list<Button> buttons) {
    input::PadState state;
    for (const Button button : buttons) state.buttons.set(static_cast<int>(button) - static_cast<int>(Button::PadA));
    return {state};
}

void pad_taps(Driver& play, std::initializer_list<Button> buttons) {
    for (const Button button : buttons) {
        play.send(pad_with({button}));
        play.send(pad_with({}));
        play.settle();
        play.frames(8);
    }
}

TEST(Pad, PullingItOutReleasesAndPauses) {
    Driver play(single_cubes());
    play.send(pad_with({Button::PadLeft}));
    play.frame();
    EXPECT_EQ(play.low().x, 6);
    play.send(input::PadChange{});
    play.settle();
    EXPECT_TRUE(play.shows("Paused"));
    play.keys({key('P')});
    play.frames(100);
    EXPECT_EQ(play.low().x, 6);
}

TEST(Pad, PlaysFromTheTitleToANamedScore) {
    Driver play;
    pad_taps(play, {Button::PadDown, Button::PadA, Button::PadA});
    ASSERT_EQ(play.game().tally().placed, 1);
    pad_taps(play, {Button::PadStart, Button::PadDown, Button::PadDown, Button::PadA});
    play.frames(40);
    pad_taps(play, {Button::PadDown, Button::PadA, Button::PadRight, Button::PadA, Button::PadUp, Button::PadA});
    ASSERT_TRUE(play.shows("Play again"));
    const std::string name = play.stored_tables().at(0).rows.at(0).summary.player;
    ASSERT_EQ(name.size(), 2U);
    EXPECT_EQ(name[1], name[0] + 1);
}

TEST(Bindings, AnyKeyCanBeBoundAndConflictsAreShown) {
    const Button o_umlaut = key(';');
    const Button nameless = Button::FirstScancode + 148;
    Driver play(single_cubes());
    play.host.layout[o_umlaut] = "Ö";
    play.keys({key('P'), Button::Tab});
    play.click("Keys");
    for (const auto& [slot, button] :
         {std::pair("move_left 0", o_umlaut), {"move_right 1", nameless}, {"move_away 1", key('C')}}) {
        play.click(slot);
        play.keys({button});
    }
    EXPECT_TRUE(play.shows("Also bound to: Hold"));

    play.restart(single_cubes());
    EXPECT_TRUE(play.find("Ö"));
    play.keys({o_umlaut, o_umlaut, nameless, Button::Left});
    EXPECT_EQ(play.low().x, 6);
}

TEST(Bindings, OnAnotherLayoutTheClusterStaysAndShowsItsLetters) {
    Driver play(loading(R"({"queue": ["T"], "commands": ["down", "down"]})"));
    play.host.layout = {{key('Q'), "A"}, {key('A'), "Q"}, {key('W'), "Z"}};
    play.keys({key('W')});
    EXPECT_EQ(bounds(play.game().piece_cells()).size(), (Cell{2, 1, 3}));
    play.keys({Button::F1});
    EXPECT_TRUE(play.find("Z"));
    EXPECT_FALSE(play.find("W"));
}

TEST(Time, EveryFrameRatePlaysTheSameGame) {
    const std::vector<std::tuple<double, Button, bool>> timed{
        {0.104, Button::Space, true}, {0.13, Button::Space, false}, {0.31, Button::Left, true},
        {0.655, Button::Left, false}, {0.7, key('Q'), true},        {0.905, Button::LeftShift, true},
        {2.41, Button::Right, true}};
    std::vector<formats::Record> records;
    for (const int rate : {30, 60, 144, 360}) {
        Driver play(about_to_fade());
        const double start = play.time;
        auto next = timed.begin();
        for (int frame = 1; frame <= 3 * rate; ++frame) {
            const double now = static_cast<double>(frame) / rate;
            std::vector<input::InputEvent> events;
            for (; next != timed.end() && std::get<0>(*next) <= now; ++next) {
                events.push_back(
                    {start + std::get<0>(*next), input::ButtonChange{std::get<1>(*next), std::get<2>(*next)}});
            }
            play.app->frame({start + now, play.window, events});
        }
        records.push_back(play.session().record(0));
    }
    EXPECT_GE(records[0].summary.result.tally.placed, 2);
    for (const formats::Record& record : records) EXPECT_TRUE(record == records[0]);
}

TEST(Time, AStallBringsNoBurstOfDrops) {
    Driver play(single_cubes(R"(, "rules": {"speed": 10})"));
    const int y = play.low().y;
    play.frame(30);
    EXPECT_GE(play.low().y, y - 1);
}

TEST(Time, APauseStopsAFade) {
    Driver play(about_to_fade());
    play.tap(Button::Space);
    play.frames(5);
    play.tap(key('P'));
    const Game paused = play.game();
    play.frames(100);
    EXPECT_EQ(paused.status(), Status::Erasing);
    EXPECT_TRUE(play.game() == paused);
}

TEST(Time, PausedMinimisedOrAtARestingTitleNoFramesAreAskedFor) {
    const auto rests = [](Driver& play) {
        play.frames(30);
        const app::FrameResult result = play.frame();
        return !result.moving && !result.wait;
    };
    Driver play(single_cubes());
    EXPECT_FALSE(rests(play));
    play.keys({key('P')});
    EXPECT_TRUE(rests(play));
    play.keys({key('P')});
    play.window = {0, 0};
    EXPECT_TRUE(rests(play));

    play.window = {1280, 720};
    play.restart();
    EXPECT_FALSE(rests(play));
    for (int i = 0; i < 200; ++i) play.frame(0.2);
    EXPECT_TRUE(rests(play));
}

}  // namespace
}  // namespace roomfall::test
