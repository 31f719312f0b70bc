#include <gmock/gmock.h>

#include "play/library/world_library.hpp"
#include "support/phone.hpp"
#include "support/results.hpp"

namespace roomfall::test::worlds {
namespace {

std::string shown(const Driver& play) { return play.room_view().world()->name; }

float cube_pixels(const Driver& play) {
    const float edge =
        play.room_view().view().scale_at(scene::extent_of(play.game().rules().size) * scene::vec3(0.5F, 0, 0.5F));
    return edge * edge;
}

TEST(Worlds, MarathonMovesOnWithItsSpeed) {
    const formats::RulesFile marathon = preset("marathon");
    app::Worlds worlds;
    std::vector<std::string> visited;
    for (int speed = 1; speed <= marathon.rules.top_speed(); ++speed) {
        Game game({.rules = marathon.rules});
        game.change_rules({.kill = game.live().kill, .speed = speed});
        const std::string name = worlds.of("", marathon.look, &game)->name;
        if (visited.empty() || visited.back() != name) visited.push_back(name);
        EXPECT_EQ(worlds.of("cavern", marathon.look, &game)->name, "cavern");
    }
    EXPECT_THAT(visited, testing::ElementsAreArray(formats::world_names));
}

TEST(Worlds, ACopyIsAFileOfThePlayersThatOutlivesARestart) {
    Driver play(playing("cross"));
    play.keys({Button::Tab});
    play.click("Look");
    play.click("Copy this world");
    EXPECT_EQ(shown(play), "my-aurora");
    EXPECT_TRUE(play.shows("my-aurora.toml"));

    must(play.storage.write(play::worlds_folder / "my-aurora.toml", sample("world.toml")));
    play.restart(playing("pit-flat"));
    EXPECT_EQ(play.room_view().world()->title, "Red planet");
}

TEST(Worlds, ADroppedFileIsKeptAndShown) {
    Driver play(playing("cross"));
    play.send(input::FileDropped{project_path("tests/samples/world.toml")});
    play.settle();
    EXPECT_EQ(play.room_view().world()->title, "Red planet");
    EXPECT_THAT(must(play.storage.list(play::worlds_folder)), testing::ElementsAre("world.toml"));
}

TEST(Worlds, ABrokenFileIsNamedAndLeftAndTheGamesOwnWorldIsShown) {
    Driver play;
    must(play.storage.write(play::worlds_folder / "mine.toml", "[sky]\nstars = 'many'"));
    play.settings().world = "mine";
    play.restart(playing("pit-flat"));
    EXPECT_EQ(shown(play), "dunes");
    EXPECT_TRUE(play.shows("line 2"));
    EXPECT_EQ(must(play.storage.list(play::worlds_folder)).size(), 1U);
}

TEST(Framing, TheWholeRoomIsAKeyAwayAndASettingKeepsIt) {
    for (const auto& [name, times] : {std::pair("room", 2.F), std::pair("cross", 1.7F)}) {
        Driver play(playing(name));
        const float close = cube_pixels(play);
        play.tap(key('4'));
        play.frames(60);
        const float whole = cube_pixels(play);
        EXPECT_GT(close / whole, times) << name;
        EXPECT_EQ(play.room_view().view().layers, play.game().rules().size.ceiling());

        play.settings().aids.close_framing = false;
        play.restart(playing(name));
        EXPECT_EQ(cube_pixels(play), whole);
    }
}

TEST(Framing, OnAnUprightPhoneTheFloorSpansTheScreen) {
    for (const char* name : {"room", "cross"}) {
        const Phone play(playing(name));
        const scene::vec3 floor = scene::extent_of(play.game().rules().size) * scene::vec3(1, 0, 1);
        EXPECT_GT(play.room_view().view().project({0, 0, 0}, floor).size().x, 0.8F * upright_phone.x) << name;
    }
}

}  // namespace
}  // namespace roomfall::test::worlds
