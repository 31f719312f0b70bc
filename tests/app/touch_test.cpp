#include <gmock/gmock.h>

#include "support/phone.hpp"
#include "support/print.hpp"

namespace roomfall::test {
namespace {

app::Launch one_cube() { return loading(R"({"queue": [[[0,0,0]], [[0,0,0]]]})"); }

TEST(Touch, TheDeckComesWithAFingerAndGoesWithAKey) {
    Driver desk(playing("cross"));
    EXPECT_FALSE(desk.shows("Touch "));
    Phone phone(playing("cross"));
    EXPECT_TRUE(phone.shows("Touch hard_drop"));
    EXPECT_THAT(phone.commands(), testing::IsEmpty());
    phone.keys({Button::Left});
    EXPECT_FALSE(phone.shows("Touch "));
}

TEST(Touch, EachSteeringKeyDoesWhatTheKeyboardsDoes) {
    for (const char* preset : {"cross", "standard-2d", "modern-2d"}) {
        Phone phone(playing(preset));
        Driver desk(playing(preset));
        for (auto action = input::Action{}; input::steers(action);
             action = input::Action(static_cast<int>(action) + 1)) {
            if (!in_layout(action, phone.room_view().layout()) || !offered(action, phone.game().rules())) continue;
            const std::size_t before = phone.commands().size();
            phone.tap_on("Touch " + std::string(name_of(action)));
            desk.keys({desk.settings().controls.bindings[action][0]});
            ASSERT_EQ(phone.commands().size(), before + 1) << name_of(action);
            EXPECT_EQ(phone.commands().back(), std::get<Command>(desk.session().record(0).steps.back().action));
        }
    }
}

TEST(Touch, KeysAreFingerSizedAndCoverNeitherTheRoomNorEachOther) {
    for (const scene::ivec2 size : {upright_phone, sideways_phone, {340, 560}, {667, 320}, {820, 1180}, {1180, 820}}) {
        for (const char* preset : {"room", "standard-2d"}) {
            const Phone phone(playing(preset), size);
            const ui::HudLayout& hud = phone.room_view().hud_layout();
            std::vector<scene::Rect> taken{hud.room, hud.score, hud.hold, hud.next, hud.maps, hud.gauge};
            for (const auto& [name, box] : phone.gui().named()) {
                if (!name.starts_with("Touch ")) continue;
                SCOPED_TRACE(name + " at width " + std::to_string(size.x));
                EXPECT_EQ(box.within(phone.gui().window()), box);
                EXPECT_GE(std::min(box.size().x, box.size().y), 32);
                for (const scene::Rect& other : taken) EXPECT_FALSE(box.overlaps(other));
                taken.push_back(box);
            }
            EXPECT_GE(taken.size(), 6 + 8U);
        }
    }
}

TEST(Touch, TheLessonAPuzzleAndPracticeLeaveTheRoomLargeAndClear) {
    const std::vector<std::vector<const char*>> ways{
        {"Journey"}, {"Modes", "Puzzles", "Mind the Gap"}, {"Modes", "Practice", "Start"}};
    for (const scene::ivec2 size : {upright_phone, sideways_phone}) {
        for (const auto& way : ways) {
            SCOPED_TRACE(way.back());
            Phone phone({}, size);
            for (const char* step : way) phone.tap_on(step);
            ASSERT_TRUE(phone.shows("Touch hard_drop"));
            const scene::Rect room = phone.room_view().hud_layout().room;
            EXPECT_GT(room.size().y, size == upright_phone ? 270 : 300);
            EXPECT_GT(room.size().x, 180);
            for (const vec2 corner : {room.low + 1.F, room.high - 1.F, room.centre()})
                EXPECT_FALSE(phone.gui().has_pointer(corner));
        }
    }
}

TEST(Touch, ALongQueueLeavesAPuzzlesButtonsOnItsCard) {
    for (const scene::ivec2 size : {upright_phone, sideways_phone}) {
        Phone phone(loading(R"({"preset": "starter", "rules": {"goal": "empty", "piece_limit": 13}, "queue": ["L"]})"),
                    size);
        const ui::HudLayout& layout = phone.room_view().hud_layout();
        const float two_lines_of_advice = phone.gui().px(36);
        EXPECT_LT(phone.find("Hint").value().high.y + two_lines_of_advice, layout.card.high.y) << size.x;
        EXPECT_GT(layout.room.size().y, 230) << size.x;
    }
}

TEST(Touch, AThumbRepeatsSlidesAndPlaysWithTheOther) {
    Phone phone(one_cube());
    phone.touch(Phase::Down, phone.place_of("Touch move_left"));
    phone.frames(60);
    EXPECT_EQ(phone.low().x, 0);
    phone.touch(Phase::Moved, phone.place_of("Touch move_away"));
    phone.frames(60);
    EXPECT_EQ(phone.low().z, 0);
    phone.touch(Phase::Down, phone.place_of("Touch hard_drop"), 1);
    phone.frames(60);
    EXPECT_EQ(phone.game().grid().cells(), (Cells{{0, 0, 0}}));
    EXPECT_EQ(phone.low().z, 0);
}

TEST(Touch, SlidingOrANearMissNeverDrops) {
    Phone phone(one_cube());
    const scene::Rect drop = phone.find("Touch hard_drop").value();
    phone.swipe(phone.place_of("Touch move_right"), drop.centre() - phone.place_of("Touch move_right"), 3);
    phone.swipe(phone.place_of("Touch spin_right"), drop.centre() - phone.place_of("Touch spin_right"), 3);
    phone.tap_at({drop.centre().x, drop.high.y + 6});
    EXPECT_EQ(phone.game().tally().placed, 0);
}

TEST(Touch, ACancelledFingerOrALostFocusHoldsNothing) {
    for (const bool cancelled : {true, false}) {
        Phone phone(one_cube());
        const int x = phone.low().x;
        phone.touch(Phase::Down, phone.place_of("Touch move_left"));
        if (cancelled) {
            phone.touch(Phase::Cancelled, {0, 0});
        } else {
            phone.send(input::FocusChange{false});
            phone.settle();
            phone.tap_on("Resume");
        }
        phone.frames(150);
        EXPECT_EQ(phone.low().x, x - 1);
    }
}

TEST(Touch, ADragOrbitsAPinchZoomsAndTwoFingersReset) {
    Phone phone(playing("cross"));
    const float yaw = phone.room_view().camera().yaw();
    const auto cube_size = [&] { return phone.room_view().view().scale_at({3.5F, 7, 3.5F}); };
    const float size = cube_size();
    const vec2 middle = phone.room();
    const auto pinch = [&](float from, float to) {
        for (const auto& [phase, reach] : {std::pair(Phase::Down, from), {Phase::Moved, to}, {Phase::Up, to}}) {
            for (const int finger : {0, 1}) phone.touch(phase, middle + vec2(finger == 0 ? -reach : reach, 0), finger);
        }
        phone.frames(60);
    };
    pinch(40, 56);
    EXPECT_NEAR(cube_size() / size, 1.4F, 0.15F);
    EXPECT_EQ(phone.room_view().camera().yaw(), yaw);
    phone.swipe(middle, {80, 0}, 4);
    EXPECT_LT(phone.room_view().camera().yaw(), yaw - 20);
    pinch(40, 40);
    EXPECT_EQ(phone.room_view().camera().yaw(), yaw);
    EXPECT_NEAR(cube_size(), size, 0.1F);
    EXPECT_THAT(phone.commands(), testing::IsEmpty());
}

TEST(Touch, ATapSendsThePieceToACellAndALongPressDoesNot) {
    Phone phone(one_cube());
    phone.tap_at(phone.over(2, 7));
    phone.tap_at(phone.over(2, 7));
    phone.touch(Phase::Down, phone.over(10, 3));
    phone.frames(40);
    phone.touch(Phase::Up, phone.over(10, 3));
    phone.settle();
    EXPECT_EQ(phone.game().ghost_cells(), (Cells{{2, 0, 7}}));
    EXPECT_EQ(phone.game().tally().placed, 0);
}

TEST(Touch, InAFlatRoomFingersSteer) {
    Phone phone(playing("standard-2d"));
    const float cell = std::max(24.F, phone.room_view().view().scale_at({0, 0, 0}));
    phone.swipe(phone.room(), {-2.5F * cell, 8}, 20);
    phone.tap_at(phone.room());
    phone.swipe(phone.room(), {0, 2.5F * cell}, 30);
    EXPECT_THAT(phone.commands(), testing::ElementsAre(Command::XMinus, Command::XMinus, Command::TurnZMinus,
                                                       Command::Down, Command::Down));
    const Cells ghost = phone.game().ghost_cells();
    phone.swipe(phone.room(), {40, 140}, 4);
    EXPECT_EQ(sorted(phone.game().grid().cells()), sorted(ghost));
    phone.swipe(phone.room(), {0, -140}, 4);
    EXPECT_TRUE(phone.game().held());
}

TEST(Touch, ThePanelScrollsWithoutChangingAnythingAndASliderSlides) {
    Phone phone(playing("cross"), sideways_phone);
    phone.tap_on("Touch pause");
    phone.tap_on("Settings");
    const LiveRules before = phone.game().live();
    const vec2 speed = phone.place_of("Speed");
    phone.swipe(speed, {0, -60}, 6);
    phone.frames(2);
    const float at_lifting = phone.place_of("Speed").y;
    EXPECT_LT(at_lifting, speed.y - 55);
    phone.frames(5);
    EXPECT_LT(phone.place_of("Speed").y, at_lifting - 10);
    phone.frames(90);
    EXPECT_FALSE(phone.frame().moving);
    phone.swipe({speed.x, 100}, {0, 240}, 4);
    phone.frames(120);
    ASSERT_EQ(phone.place_of("Speed"), speed);
    EXPECT_EQ(phone.game().live(), before);

    phone.swipe(speed, {120, 4}, 6);
    phone.settle();
    EXPECT_GT(phone.game().live().speed, before.speed);
    phone.tap_on("Z-lines");
    EXPECT_NE(phone.game().live().kill.z, before.kill.z);
}

TEST(Touch, AThumbThatIsStillDroppingPressesNothingAndTheNameCanBeReplaced) {
    Phone phone(playing("starter"));
    const vec2 drop = phone.place_of("Touch hard_drop");
    while (!phone.session().ended()) phone.tap_at(drop);
    phone.tap_at(phone.place_of("Done"));
    phone.let_go();
    ASSERT_TRUE(phone.find("Done"));
    phone.type("Old");
    EXPECT_THAT(phone.system.edited, testing::IsEmpty());
    phone.tap_on("Name");
    EXPECT_THAT(phone.system.edited, testing::ElementsAre("Old"));
    phone.send(input::TextReplaced{U"Đặng"});
    phone.settle();
    EXPECT_EQ(phone.stored_tables().at(0).rows.at(0).summary.player, "Đặng");
    phone.tap_on("Play again");
    EXPECT_TRUE(phone.shows("Touch hard_drop"));
}

}  // namespace
}  // namespace roomfall::test
