#include "formats/world.hpp"

#include <set>

#include "formats/journey.hpp"
#include "support/results.hpp"

namespace roomfall::formats {
namespace {

using namespace test;

Result<World> world_from(std::string toml) { return read_world({"mine.toml", std::move(toml)}); }

TEST(Worlds, EachHasItsOwnSkyFloorMaterialLightPaletteAndMusic) {
    for (const std::string_view one : world_names) {
        for (const std::string_view other : world_names) {
            if (one >= other) continue;
            SCOPED_TRACE(std::string(one) + " and " + std::string(other));
            const World& a = *find_world(one);
            const World& b = *find_world(other);
            EXPECT_NE(a.sky.skyline, b.sky.skyline);
            EXPECT_NE(a.floor_tiles, b.floor_tiles);
            EXPECT_NE(a.cube_tiles, b.cube_tiles);
            EXPECT_NE(a.light.hex, b.light.hex);
            EXPECT_TRUE(a.layers != b.layers);
            EXPECT_NE(a.music.themes, b.music.themes);
            EXPECT_NE(a.music.tempo, b.music.tempo);
        }
    }
}

TEST(Worlds, TheJourneyAndMarathonPassThroughThemInOrder) {
    std::vector<std::string> visited;
    for (const JourneyStage& stage : journey()) {
        ASSERT_EQ(stage.file.look.worlds.size(), 1U) << stage.file.look.title;
        if (visited.empty() || visited.back() != stage.file.look.worlds[0])
            visited.push_back(stage.file.look.worlds[0]);
    }
    EXPECT_THAT(visited, testing::ElementsAreArray(world_names));
    EXPECT_EQ(preset("marathon").look.worlds, visited);
}

TEST(Worlds, WhatAFileLeavesOutIsItsBases) {
    const World world = must(world_from(sample("world.toml")));
    EXPECT_EQ(world.name, "mine");
    EXPECT_EQ(world.title, "Red planet");
    EXPECT_EQ(world.sky.horizon.hex, 0xb8542cU);
    EXPECT_EQ(world.layers[7].hex, 0xf0f0f0U);
    EXPECT_EQ(world.music.key, 3);
    EXPECT_EQ(world.music.progressions, std::vector<Pattern>{"1645"});
    EXPECT_EQ(world.floor.hex, find_world("dunes")->floor.hex);
    EXPECT_EQ(world.music.bass, find_world("dunes")->music.bass);
}

TEST(Worlds, AMistakeIsNamedWithItsLine) {
    for (const auto& [toml, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"[sky]\nzenith = 'blue'", "must be a colour"},
             {"[sky]\nstars = 101", "100"},
             {"[sky]\nhorizn = '#000000'", "horizon"},
             {"[room]\nlayers = ['#ffffff']", "must have eight colours"},
             {"[music]\nbass = '1...'", "must have 16 steps"},
             {"[music]\nprogressions = ['1 2 3 8']", "from 1 to 7"},
             {"[music]\nthemes = []", "must not be empty"},
             {"\nbase = 'mars'", "aurora"}}) {
        EXPECT_THAT(error_of(world_from(toml)),
                    testing::AllOf(testing::HasSubstr("line 2"), testing::HasSubstr(cause)));
    }
}

}  // namespace
}  // namespace roomfall::formats
