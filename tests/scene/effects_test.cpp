#include "scene/effects.hpp"

#include <gtest/gtest.h>

#include "scene/atmosphere.hpp"
#include "scene/camera.hpp"
#include "support/positions.hpp"

namespace roomfall::scene {
namespace {

class EffectsTest : public testing::Test {
protected:
    event::Erased wave_of(const std::vector<Unit>& units, int wave = 1, Flair flair = {}) const {
        Erasure erasure{.units = units, .cubes = Grid(size)};
        for (const Unit unit : units) erasure.cubes.fill(unit.box(size).low);
        return {.erasure = erasure, .wave = wave, .points = 10, .flair = flair};
    }

    // The marks of each frame, added up until there are none.
    std::size_t marks_of(const Events& events) {
        effects = {};
        for (const Event& event : events) effects.notice(event, game, style);
        popups = effects.popups();
        const View view = Camera(size, Viewpoint::Orbit).view({800, 600}, {{0, 0}, {800, 600}});
        Marks marks;
        Pen pen(marks, view, 1);
        for (int frame = 0; frame < 40; ++frame, effects.advance(0.05F)) effects.draw(pen);
        const std::size_t count = marks.size();
        effects.draw(pen);
        EXPECT_EQ(marks.size(), count) << "it is over in two seconds";
        return count;
    }

    std::vector<Events> feats() const {
        const Unit line{UnitKind::XLine, 0, 1};
        const Unit plane{UnitKind::Plane, 0, 0};
        return {
            {wave_of({line})},  {wave_of({line, {UnitKind::ZLine, 0, 1}})}, {wave_of({line}, 2)},
            {wave_of({plane})}, {event::Thawed{}, wave_of({plane})},        {wave_of({plane}, 1, {.emptied = true})}};
    }

    static constexpr RoomSize size{5, 5, 10};
    Game game{test::setup_of(size)};
    Style style;
    Effects effects;
    std::vector<Popup> popups;
};

TEST_F(EffectsTest, GrowWithTheFeat) {
    std::size_t lesser = 0;
    int grade = 0;
    for (const Events& feat : feats()) {
        const std::size_t marks = marks_of(feat);
        EXPECT_GT(marks, std::exchange(lesser, marks)) << grade;
        EXPECT_EQ(static_cast<int>(popups.at(0).grade), grade++);
    }
}

TEST_F(EffectsTest, ReducedMotionKeepsTheWordsAndDropsTheMovement) {
    style.comfort.reduced_motion = true;
    std::vector<Events> moments = feats();
    moments.push_back({event::SpedUp{.speed = 2}});
    for (const Events& moment : moments) {
        EXPECT_EQ(marks_of(moment), 0U);
        EXPECT_EQ(popups.size(), 1U);
    }
}

TEST_F(EffectsTest, NothingFlashesMoreThanThreeTimesASecond) {
    int flashes = 0;
    for (int frame = 0; frame < 600; ++frame, effects.advance(1.F / 60)) {
        effects.notice(event::Completed{.erasure = wave_of({}).erasure}, game, style);
        flashes += effects.flashing() ? 1 : 0;
    }
    EXPECT_GT(flashes, 20);
    EXPECT_LE(flashes, 30);
}

TEST(Atmosphere, DangerReddensTheRimAndCannotFlicker) {
    const Game safe(test::setup_of({5, 5, 10}));
    const Game high(test::setup_of({5, 5, 10}, test::cube(), {{0, 8, 0}}));
    Atmosphere atmosphere;
    const auto rim_after = [&](float seconds, const Game& game) {
        atmosphere.advance(seconds);
        atmosphere.follow(game, {});
        return atmosphere.backdrop().rim.a;
    };
    EXPECT_EQ(rim_after(0, safe), 0);
    EXPECT_GT(rim_after(0.1F, high), 0);
    EXPECT_GT(rim_after(0.5F, safe), 0);
    EXPECT_EQ(rim_after(1, safe), 0);
}

}  // namespace
}  // namespace roomfall::scene
