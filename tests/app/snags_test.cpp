// Snags that players of such games run into, where they cross several modules.

#include <gmock/gmock.h>

#include "bot/player.hpp"
#include "settings/settings_keys.hpp"
#include "support/plain_player.hpp"
#include "support/playing.hpp"
#include "support/print.hpp"
#include "support/scratch_folder.hpp"

namespace roomfall::test::snags {
namespace {

TEST(Snags, ADropKeyHeldThroughAFadeDropsOnePiece) {
    Driver play(one_short());
    // With the fastest repeat, so that a drop that repeated as the moves do would show at once.
    play.settings().controls.deep_handling = {.repeat_delay = 1, .repeat_period = 0, .soft_drop_period = 0};
    play.down(Button::Space);
    play.frame();
    play.down(Button::Left);
    play.frames(90);
    EXPECT_EQ(play.low().x, 0) << "a held move does repeat";
    EXPECT_EQ(play.game().tally().erased.x, 1);
    EXPECT_EQ(play.game().tally().placed, 1);
}

TEST(Snags, TheFloorsArrowsShowWhatTheKeysMeanOnBothSidesOfADiagonal) {
    Driver play(playing("room"));
    // Only keys other than the usual arrows are named on the floor.
    play.settings().aids = {.maps = false, .gauge = false, .gizmo = false, .key_strip = false};
    play.settings().controls.bindings[input::Action::MoveLeft][0] = key('J');
    play.settings().controls.bindings[input::Action::MoveRight][0] = key('K');
    EXPECT_LE(std::abs(play.room_view().camera().yaw()), 25);
    for (const auto& [yaw, right] :
         {std::pair(47.F, Cell{1, 0, 0}), {70, {0, 0, -1}}, {43, {0, 0, -1}}, {20, {1, 0, 0}}}) {
        play.room_view().orbit({(play.room_view().camera().yaw() - yaw) / 360, 0});
        play.frame();
        ASSERT_EQ(play.room_view().facing().right(), right) << yaw;
        const scene::View& view = play.room_view().view();
        const vec2 shown = play.find("K").value().centre() - play.find("J").value().centre();
        const scene::vec3 middle(7.5F, 0, 5);
        const vec2 moved = view.project(middle + scene::to_vec(right)) - view.project(middle);
        EXPECT_GT(glm::dot(glm::normalize(shown), glm::normalize(moved)), 0.9F) << yaw;
    }
}

TEST(Snags, OrbitingCanBeInvertedAndOneKeyResetsTheView) {
    Driver play(playing("room"));
    const auto stance = [&] { return vec2(play.room_view().camera().yaw(), play.room_view().camera().pitch()); };
    const vec2 home = stance();
    std::vector<vec2> turns;
    for (const bool inverted : {false, true}) {
        play.settings().controls.invert_orbit = inverted;
        play.drag({640, 300}, {40, 20});
        turns.push_back(stance() - home);
        play.keys({key('R')});
        EXPECT_EQ(stance(), home);
    }
    EXPECT_GT(glm::length(turns[0]), 5);
    EXPECT_LT(glm::length(turns[0] + turns[1]), 0.01F);
}

TEST(Snags, APadPluggedInDuringAGameSteersAtOnce) {
    Driver play(playing("room"));
    play.keys({Button::Left});
    const int x = play.low().x;
    play.send(input::PadChange{input::PadState{}});
    play.send(input::PadChange{input::PadState{.left = {-1, 0}}});
    play.frame();
    EXPECT_EQ(play.low().x, x - 1);
}

TEST(Snags, ReducedEffectsChangeNeitherScoreNorTiming) {
    std::vector<Game> games;
    for (const bool reduced : {false, true}) {
        Driver play(
            loading(R"({"rules": {"width": 3, "depth": 3, "kill_x": false, "kill_plane": true}, "queue": [[[0,0,0]]],
            "cubes": [[0,0,0],[1,0,0],[2,0,0],[0,0,1],[2,0,1],[0,0,2],[1,0,2],[2,0,2]]})"));
        play.settings().comfort.reduced_motion = reduced;
        play.tap(Button::Space);
        play.frames(50);
        games.push_back(play.game());
    }
    EXPECT_EQ(games[0].tally().erased.plane, 1);
    EXPECT_TRUE(games[0] == games[1]);
}

TEST(Snags, AReplayWatchedTwiceWithSeeksAndOtherSpeedsEndsAlike) {
    const play::Record record = finished_game(*formats::find_preset("starter"), 14);
    ASSERT_GT(record.summary.result.tally.score, 0);
    const ScratchFolder folder;
    Driver play;
    play.send(input::FileDropped{folder.write("game.json", write_record(record))});
    play.settle();
    for (const float back_to : {0.6F, 0.1F}) {
        play.click("Seek bar", back_to);
        play.click("Replay speed");
        if (!play.find("Pause")) play.click("Play or pause");
        for (int frame = 0; frame < 500 && play.find("Pause"); ++frame) play.frame(0.2);
        ASSERT_FALSE(play.find("Pause"));
    }
    EXPECT_EQ(play.host.logged, "") << "the screen checks the result each time it gets there";
    play.click("Play on from here");
    play::Playhead straight(record);
    straight.play_to_end();
    EXPECT_TRUE(play.game() == straight.game());
}

TEST(Snags, WithEverySwitchFlippedARestartedGameStillErasesALine) {
    Driver play;
    for (const settings::SettingsEntry& entry : settings::settings_entries({})) {
        const bool* on = entry.value.get<bool>();
        if (on == nullptr) continue;
        settings::read_settings(formats::Value::Table{{entry.section, formats::Value::Table{{entry.key, !*on}}}},
                                play.settings());
    }
    const settings::Settings flipped = play.settings();
    ASSERT_TRUE(flipped.volumes.muted && !flipped.aids.ghost);
    play.restart(one_short());
    play.tap(Button::Space);
    play.frames(30);
    EXPECT_EQ(play.game().tally().erased.x, 1);
    EXPECT_TRUE(play.settings() == flipped);
}

TEST(Snags, TheDemoPlaysInTheSmallestLargestAndOneDeepRooms) {
    for (const char* rules : {R"("width": 3, "depth": 3, "height": 4)", R"("width": 32, "depth": 32, "height": 60)",
                              R"("width": 3, "depth": 1, "height": 4, "pieces": "tetrominoes")"}) {
        Driver play(
            {.script = script_of(R"({"rules": {"fall_ticks": [100000], )" + std::string(rules) + "}}"), .demo = true});
        // The display's count starts again when the bot loses.
        int most = 0;
        for (int frame = 0; frame < 100; ++frame) {
            play.frame(0.1);
            most = std::max(most, std::stoi(play.figure_of("Pieces")));
        }
        EXPECT_GE(most, 2) << rules;
    }
}

TEST(Snags, AHintComesEvenWhereEveryMoveLoses) {
    Driver play(
        loading(R"({"rules": {"width": 3, "depth": 3, "height": 4, "headroom": 1, "kill_x": false, "hold": false,
        "fall_ticks": [100000]}, "queue": [[[0,0,0],[1,0,0],[0,0,1],[1,0,1]]],
        "cubes": [[1,2,1],[0,2,0],[2,2,2],[0,2,2],[2,2,0]]})"));
    play.keys({key('H')});
    play.wait_until([&] { return play.find("Route").has_value(); });
    EXPECT_TRUE(play.find("Route"));
    play.keys({Button::Space});
    EXPECT_TRUE(play.session().ended());
}

}  // namespace
}  // namespace roomfall::test::snags
