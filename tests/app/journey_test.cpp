// The Journey, Marathon and the figures, through the screens.
#include <gmock/gmock.h>

#include "support/phone.hpp"
#include "support/playing.hpp"

namespace roomfall::test {
namespace {

// Its first drop charges a Freeze, in which three more make a plane.
app::Launch bars() {
    return loading(R"({"preset": "marathon", "rules": {"width": 4, "depth": 4, "freeze_cubes": 4},
                       "queue": ["I", "I", "I", "I", "I", "I"]})");
}

void open_the_map(Driver& play) {
    play.settings().lesson_offered = true;
    play.settle();
    play.click("Journey");
}

TEST(Title, PlayStartsMarathonUntilAnotherIsChosenAndRoomIsOneStepAway) {
    Driver play;
    play.click("Room");
    EXPECT_EQ(play.game().rules(), preset("room").rules);
    play.keys({key('P')});
    for (const char* name : {"Title", "Play"}) play.click(name);
    EXPECT_EQ(play.game().rules(), preset("marathon").rules);
    EXPECT_TRUE(play.find("Erases: X-lines · Z-lines · Planes"));
}

TEST(Journey, AStageIsShownPlayedAndLeadsOnAndItsMedalIsOnTheMap) {
    Driver play;
    open_the_map(play);
    play.keys({Button::Enter});
    play.wait_until([&] { return play.shows("+40"); });
    EXPECT_TRUE(play.find("Route")) << "the demo shows its keys";
    play.keys({Button::Enter});
    play.wait_out_the_count();
    press_on_to_the_end(play);
    EXPECT_TRUE(play.find("Earned Gold"));
    EXPECT_TRUE(play.shows("Splits"));
    play.click("Next stage");
    EXPECT_TRUE(play.find("Front to back"));

    play.restart();
    play.click("Journey");
    EXPECT_EQ(play.progress().stage(0).medal, play::Medal::Gold);
    play.keys({Button::Enter});
    EXPECT_TRUE(play.shows("Spin a piece to lay it"));
    EXPECT_EQ(play.profile().chosen_rules(), formats::main_preset());
}

TEST(Journey, APlayerWhoIsStuckCanTryAgainOrSkipOn) {
    Driver play;
    open_the_map(play);
    for (const char* name : {"The Room", "Start"}) play.click(name);
    play.wait_out_the_count();
    lose(play);
    EXPECT_FALSE(play.find("Skip this stage")) << "it is the last";
    for (const char* name : {"Journey", "Corners", "Start"}) play.click(name);
    play.wait_out_the_count();
    lose(play);
    play.click("Play again");
    EXPECT_EQ(play::place_in_journey(play.session().plan().occasion), 8U);
    play.wait_out_the_count();
    lose(play);
    play.click("Skip this stage");
    EXPECT_TRUE(play.find("Worth the wait"));
}

TEST(Journey, AStageThatWasLeftIsContinuedFromTheMap) {
    Driver play;
    open_the_map(play);
    for (const char* name : {"Gravel", "Start"}) play.click(name);
    play.wait_out_the_count();
    play.keys({Button::Space, key('P')});
    for (const char* name : {"Journey", "Gravel", "Continue"}) play.click(name);
    EXPECT_EQ(play.game().tally().placed, 1);
}

TEST(Freeze, TheMeterCountsWhatItIsWorthAndThatIsWhatItPays) {
    Driver play(bars());
    EXPECT_TRUE(play.shows("Erase to charge"));
    press_for(play, {Command::Drop});
    EXPECT_TRUE(play.shows("Ready!"));
    const Score before = play.game().tally().score;
    play.keys({key('F')});
    for (int z = 0; z < 4; ++z)
        press_for(play, must(bot::find_route(play.game(), {{0, 0, z}, {1, 0, z}, {2, 0, z}, {3, 0, z}})));
    EXPECT_TRUE(play.find("+2,140"));
    EXPECT_TRUE(play.shows("Planes 1"));
    play.click("Freeze meter");
    play.wait_until([&] { return play.shows("Plane!"); });
    EXPECT_EQ(play.game().tally().score - before, 2140);
    EXPECT_TRUE(play.find("Combo ×2") && play.find("Room emptied!"));
}

TEST(Freeze, HasAPadButtonThatElsewhereResetsTheViewAndATouchKey) {
    Driver play(bars());
    press_for(play, {Command::Drop});
    play.keys({Button::PadRightStick});
    EXPECT_TRUE(play.game().freeze().on());

    Driver other(playing("cross"));
    const float yaw = other.room_view().camera().yaw();
    other.keys({key(','), key('F'), Button::PadRightStick});
    other.frames(60);
    EXPECT_NEAR(other.room_view().camera().yaw(), yaw, 1);
    EXPECT_TRUE(other.session().record(0).steps.empty());

    for (const scene::ivec2 size : {upright_phone, sideways_phone}) {
        Phone phone(bars(), size);
        phone.tap_on("Touch hard_drop");
        phone.frames(30);
        phone.tap_on("Touch freeze");
        EXPECT_TRUE(phone.game().freeze().on());
        EXPECT_TRUE(phone.shows("Z-lines"));
    }
}

TEST(Freeze, AHintCanAdviseIt) {
    Driver play(bars());
    press_for(play, {Command::Drop});
    play.keys({key('H')});
    play.wait_until([&] { return play.find("Route"); });
    const scene::Rect route = must(play.find("Route"));
    const auto is_freeze_key = [&](const auto& text) {
        return text.first == "F" && route.contains(text.second.centre());
    };
    EXPECT_TRUE(std::any_of(play.gui().named().begin(), play.gui().named().end(), is_freeze_key));
}

TEST(Figures, AreLiveOnRequestAndCompareWithTheBest) {
    Driver play;
    play.settings().figures = {true, true, true, true, true, true};
    start_mode(play, "Sprint", "Starter");
    play.keys({Button::Left, Button::Right, Button::Space});
    EXPECT_EQ(play.figure_of("Keys a piece"), "3.0");
    EXPECT_FALSE(play.find("Best"));
    press_on_to_the_end(play, 1);
    play.let_go();
    play.keys({Button::Enter});
    EXPECT_TRUE(play.find("Earned Gold"));

    play.click("Play again");
    play.wait_out_the_count();
    play.frames(5 * ticks_per_second);
    EXPECT_THAT(play.figure_of("Best"), testing::EndsWith("s behind"));
    press_on_to_the_end(play, 5);
    EXPECT_TRUE(play.shows("Against your best: "));
}

}  // namespace
}  // namespace roomfall::test
