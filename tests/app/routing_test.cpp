// Who gets each key, click and tap, above all just after the screen has changed.
#include <gmock/gmock.h>

#include "support/phone.hpp"
#include "support/plain_player.hpp"
#include "support/playing.hpp"
#include "support/print.hpp"

namespace roomfall::test {
namespace {

TEST(AfterALoss, KeysThatKeepComingAreNoNameAndTheNextRealOneWorks) {
    Driver play(playing("starter"));
    play.settings().last_name = "Mai";
    lose(play);
    for (int press = 0; press < 20; ++press) {
        play.type("w ");
        play.frame(0.2);
    }
    play.keys({Button::Enter});
    EXPECT_EQ(play.stored_tables().at(0).rows.at(0).summary.player, "Mai");
    EXPECT_TRUE(play.find("Play again"));
}

TEST(AfterALoss, ADropOnEnterSkipsNothing) {
    Driver play(playing("starter"));
    play.settings().controls.bindings[Action::HardDrop][0] = Button::Enter;
    for (int press = 0; press < 60; ++press) {
        play.tap(Button::Enter);
        play.frames(12);
    }
    EXPECT_TRUE(play.shows("Your name"));
    play.let_go();
    play.keys({Button::Enter});
    EXPECT_TRUE(play.find("Play again"));
}

TEST(AfterALoss, AHiddenTabKeepsThePromptOpen) {
    Driver play(playing("starter"));
    lose(play);
    play.let_go();
    play.type("Hu");
    play.send(input::FocusChange{false});
    play.app->save();
    play.settle();
    EXPECT_EQ(play.stored_tables().at(0).rows.at(0).summary.player, "Hu");
    play.type("ong");
    play.keys({Button::Enter});
    EXPECT_EQ(play.stored_tables().at(0).rows.at(0).summary.player, "Huong");
}

TEST(AfterALoss, ByTouchUndoRetryAndPauseWork) {
    for (const auto& way : std::vector<std::vector<const char*>>{
             {"Puzzles", "Mind the Gap"}, {"Practice", "Start"}, {"Versus", "Start"}}) {
        SCOPED_TRACE(way[0]);
        Phone phone({});
        for (const char* step : {"Modes", way[0], way[1]}) phone.tap_on(step);
        while (!phone.session().round()[0].ended()) phone.tap_on("Touch hard_drop");
        if (phone.session().policy().undo) {
            phone.tap_on("Undo");
            EXPECT_FALSE(phone.session().ended());
        }
        phone.tap_on("Touch pause");
        EXPECT_TRUE(phone.find("Resume"));
    }
}

TEST(DoubleClicks, OnResumeStartAndDoneDoOneThing) {
    for (const int frames_between : {0, 12}) {
        Driver play;
        const auto double_click = [&](const char* name) {
            play.frames(45);
            const vec2 at = play.find(name).value().centre();
            play.point(at);
            for (const bool down : {true, false, true, false}) {
                play.mouse(down);
                if (!down) play.frames(frames_between);
            }
            play.settle();
        };
        open_mode(play, "Practice");
        double_click("Start");
        play.frames(30);
        play.click_at(play.over(3, 3));
        play.click_at(play.over(3, 3));
        const std::int64_t placed = play.game().tally().placed;
        ASSERT_GT(placed, 0) << "the next real click works";
        play.keys({key('P')});
        double_click("Resume");
        EXPECT_EQ(play.game().tally().placed, placed);

        play.start(playing("starter"));
        lose(play);
        double_click("Done");
        EXPECT_TRUE(play.find("Play again"));
    }
}

TEST(Pointing, WorksInAGameAfterOneThatWasPlayedByKeys) {
    Driver play(playing("room"));
    play.keys({Button::Left, key('P')});
    for (const char* name : {"Title", "Room"}) play.click(name);
    play.point(play.over(12, 8));
    play.frames(30);
    EXPECT_GT(play.low().x, 9);
}

TEST(Steering, APieceFallsIntoAGapWhicheverKeyCameFirst) {
    for (const auto& keys : {std::array{Button::Right, Button::Down}, {Button::Down, Button::Right}}) {
        Driver play(loading(
            R"({"preset": "standard-2d", "rules": {"lock_delay": 120}, "queue": ["O"], "cubes": [[0,0,0], [1,0,0], [2,0,0], [3,0,0], [4,0,0], [5,0,0], [8,0,0]]})"));
        play.settings().controls.flat_handling = {.repeat_period = 0, .soft_drop_period = 0};
        for (const Button button : keys) play.down(button);
        play.frames(20);
        EXPECT_EQ(play.low(), (Cell{6, 0, 0}));
    }
}

TEST(Practice, CtrlZAndCtrlYUndoAndRedoAndTurnNothing) {
    Driver play;
    start_mode(play, "Practice", "Standard 2D");
    play.keys({Button::Space});
    const Game dropped = play.game();
    play.down(Button::LeftControl);
    play.keys({key('Z')});
    EXPECT_EQ(play.game().tally().placed, 0);
    play.keys({key('Y')});
    EXPECT_EQ(play.game().grid(), dropped.grid());
    EXPECT_EQ(play.game().piece_cells(), dropped.piece_cells());
}

TEST(Practice, AFingerEditsAFlatRoomAndNoButtonMoves) {
    Phone phone({});
    for (const char* step : {"Modes", "Practice", "Standard 2D", "Start", "Add cubes"}) phone.tap_on(step);
    const Cells piece = phone.game().piece_cells();
    phone.tap_at(phone.room_view().view().project({2.5F, 3.5F, 1}));
    EXPECT_EQ(phone.game().grid().count(), 1);
    EXPECT_EQ(phone.game().piece_cells(), piece);

    Driver desk;
    start_mode(desk, "Practice");
    const scene::Rect clear = desk.find("Clear").value();
    desk.click("Add cubes");
    EXPECT_EQ(desk.find("Clear"), clear);
}

TEST(Practice, APadAloneChangesTheQueueAddsACubeAndSaves) {
    Driver play;
    start_mode(play, "Practice", "Starter");
    const ShapeId first = play.game().piece()->shape;
    const auto open_tools = [&] {
        play.keys({Button::PadStart, Button::PadDown, Button::PadA});
        play.frames(12);
    };
    open_tools();
    play.keys({Button::PadA, Button::PadDown, Button::PadDown, Button::PadA});
    EXPECT_NE(play.game().piece()->shape, first);
    play.click("Done");
    play.keys({Button::PadDown, Button::PadDown, Button::PadRight, Button::PadA, Button::PadLeft, Button::PadY,
               Button::PadA});
    EXPECT_EQ(play.game().grid().cells(), (Cells{{1, 1, 2}}));
    open_tools();
    for (int row = 0; row < 5; ++row) play.keys({Button::PadDown});
    play.keys({Button::PadLeft, Button::PadA, Button::PadDown, Button::PadA});
    EXPECT_EQ(must(play.storage.list(play::positions_folder)).size(), 1U);
}

TEST(LayerCut, IsInReachOfAFingerAndAPad) {
    const app::Launch tower = loading(R"({"cubes": [[0,0,0], [0,1,0], [0,2,0], [0,3,0]]})");
    Phone phone(tower);
    const scene::Rect gauge = phone.room_view().hud_layout().gauge;
    phone.tap_at({gauge.centre().x, gauge.high.y - 8});
    EXPECT_TRUE(phone.shows("Cut above layer 1"));

    Driver play(tower);
    play.keys({Button::PadStart});
    for (int row = 0; row < 6; ++row) play.keys({Button::PadDown});
    play.keys({Button::PadLeft});
    EXPECT_TRUE(play.shows("Cut above layer 3"));
}

}  // namespace
}  // namespace roomfall::test
