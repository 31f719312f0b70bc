// The governor on simulated machines, with a display that shows a frame only at its next refresh.
#include "render/quality.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace roomfall::render {

void PrintTo(const Detail& detail, std::ostream* out) {
    *out << detail.resolution << (detail.effects ? ", effects" : "") << (detail.multisampling ? ", multisampling" : "");
}

namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct Machine {
    double fast = 0;           // Seconds to draw at the Fast quality.
    double effects = 3;        // How many times that each of these takes.
    double multisampling = 9;  // With the effects.
    double refresh = 1.0 / 60;

    double drawing(Detail detail) const {
        const double pixels = 0.25 + 0.75 * detail.resolution * detail.resolution;
        return fast * (detail.multisampling ? multisampling : detail.effects ? effects : pixels);
    }
    double interval(Detail detail) const { return std::ceil((drawing(detail) + 0.002) / refresh) * refresh; }
};

class Governor : public testing::Test {
protected:
    // Returns each detail that was changed to.
    std::vector<Detail> play(Machine machine, double seconds, scene::ivec2 window = {1920, 1080}) {
        std::vector<Detail> changes;
        for (double time = 0; time < seconds;) {
            const Detail before = governor.detail();
            governor.fit(window);
            const Detail drawn = governor.detail();
            if (governor.wants_timing()) {
                ++timings;
                governor.note_timing(machine.drawing(drawn));
            }
            governor.note_interval(machine.interval(drawn));
            time += machine.interval(drawn);
            if (governor.detail() != before) changes.push_back(governor.detail());
        }
        return changes;
    }

    QualityGovernor governor;
    int timings = 0;
};

TEST_F(Governor, AFastMachineGetsFineAtOnceAndIsNeverTimedAgain) {
    EXPECT_THAT(play({0.001}, 0.1), ElementsAre(Detail::fine()));
    EXPECT_THAT(play({0.001}, 600), IsEmpty());
    EXPECT_EQ(timings, 1);
}

TEST_F(Governor, OneForWhichEffectsAreCheapClimbsToFine) {
    EXPECT_THAT(play({.fast = 0.002, .effects = 1.3, .multisampling = 2}, 4),
                ElementsAre(Detail{1, true}, Detail::fine()));
}

TEST_F(Governor, AMiddlingOneGetsShadowsAlone) { EXPECT_THAT(play({0.003}, 600), ElementsAre(Detail{1, true})); }

TEST_F(Governor, OneThatJustKeepsUpIsLeftAloneAndSeldomTimed) {
    EXPECT_THAT(play({0.011}, 600), IsEmpty());
    EXPECT_LT(timings, 25);
}

TEST_F(Governor, ASlowOneLosesResolutionWithinASecondAndThenKeepsUp) {
    const Machine slow{0.022};
    EXPECT_EQ(play(slow, 1).size(), 1U);
    EXPECT_LT(governor.detail().resolution, 1);
    EXPECT_EQ(slow.interval(governor.detail()), slow.refresh);
    EXPECT_THAT(play(slow, 600), IsEmpty());
}

TEST_F(Governor, ItFollowsAMachineDownAndUpAgain) {
    play({0.001}, 5);
    play({0.025}, 3);
    EXPECT_LT(governor.detail().resolution, 1);
    play({0.001}, 45);
    EXPECT_EQ(governor.detail(), Detail::fine());
}

TEST_F(Governor, AHitchChangesNothing) {
    play({0.001}, 5);
    for (int hitch = 0; hitch < 20; ++hitch) {
        governor.note_interval(0.8);
        EXPECT_THAT(play({0.001}, 1), IsEmpty());
    }
}

TEST_F(Governor, ADisplayThatIsHeldAt30FramesASecondIsNoReasonToDrawLess) {
    EXPECT_THAT(play({.fast = 0.001, .refresh = 1.0 / 30}, 600), ElementsAre(Detail::fine()));
}

TEST_F(Governor, APredictionThatKeepsFailingIsTriedEverMoreSeldom) {
    const Machine odd{.fast = 0.001, .multisampling = 40};
    EXPECT_LE(play(odd, 600).size(), 8U);
    EXPECT_LE(play(odd, 1200).size(), 2U);
    EXPECT_FALSE(governor.detail().multisampling);
}

TEST_F(Governor, NoMachineFlickers) {
    for (int machine = 0; machine < 43; ++machine) {
        const double fast = 0.0005 * std::pow(1.15, machine);  // Up to about a fifth of a second.
        governor = {};
        EXPECT_LE(play({fast}, 10).size(), 3U) << fast;
        EXPECT_THAT(play({fast}, 300), IsEmpty()) << fast;
    }
}

TEST_F(Governor, TheRoomsNeverHaveFewerThan360Rows) {
    play({0.2}, 10, {1080, 2400});
    EXPECT_EQ(governor.detail().resolution, 0.35F);
    play({0.2}, 10, {1280, 720});
    EXPECT_EQ(governor.detail().resolution, 0.5F);
    play({0.2}, 10, {640, 400});
    EXPECT_EQ(governor.detail(), Detail{});
}

}  // namespace
}  // namespace roomfall::render
