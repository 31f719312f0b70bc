// What the app makes of the system that it runs on.
#include <gmock/gmock.h>

#include "platform/pads.hpp"
#include "support/driver.hpp"

namespace roomfall::test::hosts {
namespace {

TEST(Host, APadDoesNothingWhileAnotherWindowHasTheFocus) {
    Driver play(playing("starter"));
    platform::PadWatcher watcher;
    const auto pad = [&](bool a_down, bool focused) {
        std::vector<input::InputEvent> events;
        watcher.watch({input::PadState{.buttons = a_down ? 1U : 0U}}, focused, play.time, events);
        for (input::InputEvent& event : events) play.send(std::move(event.what));
        play.settle();
    };
    pad(false, true);
    play.send(input::FocusChange{false});
    for (const bool down : {false, true, false, true}) pad(down, false);
    play.send(input::FocusChange{true});
    pad(true, true);
    EXPECT_TRUE(play.find("Resume")) << "nor does a button that is still held when the focus comes back";
    for (const bool down : {false, true, false}) pad(down, true);
    EXPECT_FALSE(play.find("Resume"));
}

TEST(Host, APadThatIsNotKnownIsToldOfOnce) {
    Driver play;
    for (const bool told : {true, false}) {
        play.send(input::UnknownPad{"Old {} pad\x1b"});
        play.settle();
        EXPECT_EQ(play.shows("The buttons of \"Old {} pad\" are not known"), told);
        play.frame(60);
    }
}

TEST(Host, WithNoFullScreenThePlayerIsToldWhatToDoInstead) {
    Driver play;
    play.host.has_full_screen = false;
    play.keys({Button::F11});
    EXPECT_TRUE(play.shows("Add the game to the home screen"));
    EXPECT_FALSE(play.settings().display.full_screen || play.host.full_screen);
}

TEST(Host, AFrameThatIsNotShownStillTakesAClick) {
    Driver play;
    const vec2 at = play.find("Games").value().centre();
    const std::array<input::InputEvent, 3> click{{{play.time, input::PointerMoved{at.x, at.y}},
                                                  {play.time, input::PointerButton{MouseButton::Left, true}},
                                                  {play.time, input::PointerButton{MouseButton::Left, false}}}};
    play.app->frame({play.time, play.window, click, false});
    while (play.app->input_waiting()) play.app->frame({play.time, play.window, {}, false});
    play.frame();
    EXPECT_TRUE(play.shows("Build your own"));
}

}  // namespace
}  // namespace roomfall::test::hosts
