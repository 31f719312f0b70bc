#include <gtest/gtest.h>

#include "support/phone.hpp"
#include "support/playing.hpp"

// Choosing a clip. Saving one needs a renderer, and is among that module's tests.
namespace roomfall::test {
namespace {

void open_clip(Driver& play, const std::string& name, std::optional<Tick> at = std::nullopt) {
    const formats::Source source{name, sample("records/" + name + ".json")};
    play.app->go(app::route::Clip{must(formats::read_record(source)), std::nullopt, at});
    play.settle();
}

TEST(Clip, ItOpensOnTheBestMomentWhichPlaysInALoop) {
    Driver play;
    open_clip(play, "marathon");
    EXPECT_TRUE(play.find("From 0:16.4"));
    EXPECT_FALSE(play.find("Where I paused"));
    for (int loop = 0; loop < 2; ++loop) {
        play.wait_until([&] { return play.shows("+11,220"); });
        play.wait_until([&] { return play.find("1,990").has_value(); });
    }
}

TEST(Clip, TheSpanSlidesAndStretchesAndStaysInTheGame) {
    Driver play;
    open_clip(play, "marathon", 30 * ticks_per_second);
    play.click("Where I paused");
    EXPECT_TRUE(play.find("From 0:24.0") && play.find("For 8.0 s, to 0:32.0"));
    play.click("Clip end later");
    play.click("Clip start earlier");
    EXPECT_TRUE(play.find("From 0:23.5") && play.find("For 8.5 s, to 0:32.0"));
    play.click("Clip start", 0.995F);
    EXPECT_TRUE(play.find("For 1.0 s, to 0:48.7"));
    play.click("Clip start", 0.005F);
    EXPECT_TRUE(play.find("For 8.5 s, to 0:08.5"));
    play.click("Best moment");
    EXPECT_TRUE(play.find("From 0:16.4"));
}

TEST(Clip, ItIsAMinuteAtMost) {
    Driver play;
    open_clip(play, "starter", 0);
    play.click("Where I paused");
    play.click("Clip end", 0.995F);
    play.click("Clip end later");
    EXPECT_TRUE(play.find("For 60.0 s, to 1:00.0"));
}

TEST(Clip, KeysAndAPadMoveTheSpanAndLeadBackToTheResults) {
    for (const bool pad : {false, true}) {
        Driver play(playing("pit-soma"));
        lose(play);
        play.let_go();
        const app::Screen* results = &play.app->screen();
        open_clip(play, "marathon");
        const Button up = pad ? Button::PadUp : Button::Up;
        play.keys({up, up, up, pad ? Button::PadRight : Button::Right});
        EXPECT_TRUE(play.find("From 0:16.9"));
        play.keys({pad ? Button::PadB : Button::Escape});
        EXPECT_EQ(&play.app->screen(), results);
    }
}

TEST(Clip, OnAPhoneEveryControlIsInSightAndTakesATap) {
    for (const scene::ivec2 size : {upright_phone, sideways_phone}) {
        Phone phone({}, size);
        open_clip(phone, "online", 600);
        for (const char* name : {"Clip start earlier", "Clip end later", "Where I paused", "Save the clip", "Back"}) {
            const scene::Rect place = must(phone.find(name));
            EXPECT_EQ(place.within(phone.gui().window()), place) << name;
        }
        phone.tap_on("Where I paused");
        phone.tap_on("Clip start later");
        EXPECT_TRUE(phone.find("From 0:04.5"));
        phone.tap_on("Back");
        EXPECT_FALSE(phone.find("Save the clip"));
    }
}

}  // namespace
}  // namespace roomfall::test
