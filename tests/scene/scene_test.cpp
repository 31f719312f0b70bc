#include "scene/scene.hpp"

#include <gtest/gtest.h>

#include "scene/camera.hpp"
#include "support/positions.hpp"

namespace roomfall::scene {
namespace {

using test::drawn;
using test::grid_of;

const Rect window{{0, 0}, {1280, 720}};

View view_of(const Camera& camera) { return camera.view(window.size(), window); }

Room random_room(RoomSize size, std::uint64_t seed) {
    Rng rng(seed, Stream::Effects);
    Room room(size);
    for (int i = 0; i < size.columns() * size.height; ++i) {
        if (rng.below(100) < 60) room.fill({i % size.width, i / size.columns(), i / size.width % size.depth}, {});
    }
    return room;
}

TEST(Camera, TheRoomFillsItsAreaFromEverySideAtAnySize) {
    for (const vec2 size : {vec2(1280, 720), vec2(300, 900), vec2(3000, 200)}) {
        Camera camera({15, 10, 20}, Viewpoint::Orbit);
        for (int step = 0; step < 12; ++step) {
            camera.orbit(31, 6);
            const Rect area{{0, 0}, size};
            const Rect seen = camera.view(size, area).project({0, 0, 0}, {15, 20, 10});
            EXPECT_EQ(seen.within(area.grown(1)), seen);
            EXPECT_GT(std::max(seen.size().x / size.x, seen.size().y / size.y), 0.96F);
        }
    }
}

TEST(Camera, DraggingOnFromTheTopNeitherFlipsNorRolls) {
    Camera camera({5, 5, 12}, Viewpoint::Pit);
    const View top = view_of(camera);
    camera.orbit(0, 200);
    EXPECT_EQ(view_of(camera), top);
    camera.orbit(40, -30);
    EXPECT_EQ(view_of(camera).right.y, 0);
    camera.zoom(3);
    camera.reset();
    EXPECT_NE(view_of(camera), top);
    camera.advance(1);
    EXPECT_EQ(view_of(camera), top);
}

TEST(Camera, NearWallsAreNeverDrawn) {
    const Faces walls = wall_faces({.size = {5, 5, 6}});
    Camera camera({5, 5, 6}, Viewpoint::Orbit);
    for (int step = 0; step < 10; ++step) {
        camera.orbit(37, 0);
        const View view = view_of(camera);
        for (const std::uint32_t i : draw_order(walls, view, Order::NearestFirst)) {
            if (walls[i].centre().y > 0) {
                EXPECT_GT(glm::dot(vec3(2.5F) - walls[i].centre(), walls[i].normal()), 0);
            }
        }
    }
}

TEST(Mesh, HasOnlyFacesThatCanBeSeen) {
    Room room({3, 3, 5});
    for (const Cell cell : drawn({"### ### ###", "### #.# ###", "### ### ###"})) room.fill(cell, {});
    EXPECT_EQ(exposed_faces(room, room.grid(), {}).size(), 5U * 9);
    EXPECT_EQ(exposed_faces(room, room.grid(), {.translucent = true}).size(), 5U * 9 + 6);
}

TEST(Mesh, JoinedRowsCoverTheSameTiles) {
    const Room room = random_room({9, 8, 7}, 3);
    const Faces single = exposed_faces(room, room.grid(), {});
    const Faces joined = joined_in_rows(single);
    EXPECT_LT(joined.size(), single.size());
    std::size_t tiles = 0;
    for (const Face& face : joined) {
        const int length = std::max(1, face.corners[1].u - face.corners[0].u);
        EXPECT_EQ(glm::distance(face.corners[0].position, face.corners[1].position), static_cast<float>(length));
        EXPECT_EQ(face.corners[0].colour, face.corners[2].colour);
        tiles += length;
    }
    EXPECT_EQ(tiles, single.size());
}

TEST(Mesh, AgreesWithAPlainCountAndShadesInnerCorners) {
    const Room room = random_room({6, 5, 7}, 1);
    std::size_t exposed = 0;
    room.grid().for_each([&](Cell cell) {
        for (const Cell step : face_steps) exposed += !room.grid().full(cell + step) && (cell + step).y >= 0 ? 1 : 0;
    });
    EXPECT_EQ(exposed_faces(room, room.grid(), {.translucent = true}).size(), exposed);

    const Faces floor = floor_faces(grid_of({3, 3, 4}, {{0, 0, 0}}), white, true);
    for (const Vertex& corner : floor[1].corners) EXPECT_EQ(corner.shade < 255, corner.position.x == 1);
}

// Where the ray from the eye through `through` meets the face, as a share of the way there.
std::optional<float> hit(const Face& face, vec3 eye, vec3 through) {
    const float share = glm::dot(face.centre() - eye, face.normal()) / glm::dot(through - eye, face.normal());
    const vec3 off = glm::abs(glm::mix(eye, through, share) - face.centre());
    return std::max({off.x, off.y, off.z}) < 0.499F ? std::optional(share) : std::nullopt;
}

TEST(Mesh, TranslucentFacesComeFarthestFirstAlongEveryRay) {
    const Room room = random_room({5, 4, 5}, 2);
    const Faces faces = exposed_faces(room, room.grid(), {.translucent = true});
    Camera camera(room.size(), Viewpoint::Orbit);
    int overlaps = 0;
    for (int step = 0; step < 9; ++step) {
        camera.orbit(43, 7);
        const View view = view_of(camera);
        const std::vector<std::uint32_t> order = draw_order(faces, view, Order::FarthestFirst);
        for (std::size_t aim = 0; aim < faces.size(); aim += 3) {
            std::optional<float> last;
            for (const std::uint32_t i : order) {
                const auto share = hit(faces[i], view.eye, faces[aim].centre());
                if (!share) continue;
                ASSERT_LE(*share, last.value_or(*share));
                overlaps += last ? 1 : 0;
                last = share;
            }
        }
    }
    EXPECT_GT(overlaps, 500);
}

TEST(Readings, AForecastNamesWhatADropCompletesAndCovers) {
    Game game(test::setup_of({3, 3, 6}, test::bar(3), drawn({"### #.. ..."})));
    const Forecast erasing = forecast(game);
    EXPECT_EQ(erasing.completed.value().units, (std::vector<Unit>{{UnitKind::XLine, 1, 1}}));
    EXPECT_EQ(erasing.new_holes, Cells{}) << "the cubes that would cover them are erased";
    game.change_rules({.kill = {.x = false}});
    EXPECT_EQ(sorted(forecast(game).new_holes), (Cells{{1, 0, 1}, {2, 0, 1}}));
}

TEST(Readings, GapsAreOpenAndHolesAreCovered) {
    const Grid grid = grid_of({5, 3, 6}, drawn({"..... ..#.. .....", "####. ##.## ###.."}));
    EXPECT_EQ(gaps(grid, {.x = true}), (Cells{{4, 0, 0}}));
    ASSERT_EQ(covered_holes(grid).size(), 1U);
    EXPECT_EQ(covered_holes(grid)[0].cell, (Cell{2, 0, 1}));
}

TEST(Readings, OnlyHolesBesideTheGhostBearOnAMove) {
    const Grid grid = grid_of({7, 1, 6}, drawn({"##....#", "......."}));
    const std::vector<Hole> near = holes_near(covered_holes(grid), {{2, 0, 0}});
    ASSERT_EQ(near.size(), 1U);
    EXPECT_EQ(near[0].cell, (Cell{1, 0, 0}));
}

class SceneTest : public testing::Test {
protected:
    DrawList compose(const Peek& peek = {}) {
        return scene.compose(game, 0, view_of(Camera(game.rules().size, Viewpoint::Orbit)), style, peek);
    }
    void notice(const Events& events) {
        for (const Event& event : events) scene.notice(event, game, style);
    }

    Game game{test::setup_of({5, 3, 9}, test::cube(), drawn({"..... #.... .....", "..... ##.## ....."}))};
    Style style{.look = {.cubes = {.colouring = Colouring::Height}}};
    Scene scene;
};

TEST_F(SceneTest, TheMeshIsMadeAgainOnlyWhenTheRoomChanges) {
    const Mesh first = compose().still.stack;
    notice(test::play(game, {Command::ZPlus, Command::Down}));
    EXPECT_EQ(compose().still.stack, first);
    notice(game.apply(Command::Drop));
    EXPECT_NE(compose().still.stack, first);
}

TEST_F(SceneTest, ErasedCubesFadeAndThenTheRestSettle) {
    notice(game.apply(Command::Drop));
    EXPECT_EQ(compose().cubes.at(0).corners[0].colour.a, 255);
    notice(test::let_pass(game, 15));
    EXPECT_EQ(compose().cubes.at(0).corners[0].colour.a, 64);
    notice(test::let_pass(game, 5));
    const Still settling = compose().still;
    EXPECT_EQ(settling.unsettled, 1);
    EXPECT_EQ(settling.stack->at(0).corners[0].normal.w, 1);
    EXPECT_EQ(scene.popups().at(0).points, 5);
    scene.advance(0.2F);
    EXPECT_EQ(compose().still.unsettled, 0);
}

TEST_F(SceneTest, WithReducedMotionNothingFlashesOrFlies) {
    style.comfort.reduced_motion = true;
    notice(game.apply(Command::Drop));
    EXPECT_EQ(compose().cubes.at(0).corners[0].colour, rgba(layer_colour(Palette::Vivid, 0)));
    notice(test::let_pass(game, 20));
    EXPECT_EQ(compose().under.size(), Scene().compose(game, 0, compose().still.view, style, {}).under.size());
    EXPECT_EQ(compose().still.unsettled, 0);
}

TEST_F(SceneTest, ARefusalShowsTheCellInTheWayAndALossItsCause) {
    notice(test::play(game, {Command::ZPlus, Command::ZPlus}));
    const auto red = [&] {
        Marks marks = compose().under;
        std::erase_if(marks, [](const Mark& mark) { return vec3(mark.ink.fill) != vec3(rgba(ink::danger)); });
        return marks;
    };
    ASSERT_FALSE(red().empty());
    for (const Mark& mark : red()) EXPECT_NEAR(mark.corners[0].z, 3, 0.05F);

    while (!game.ended()) test::drop_and_settle(game);
    scene.forget_motion();
    ASSERT_FALSE(compose().over.empty());
    for (const Mark& mark : compose().over)
        EXPECT_LT(glm::distance(mark.corners[0], centre_of(game.loss()->cells[0])), 1);
}

TEST_F(SceneTest, ThePlayerCanLookIntoTheStack) {
    EXPECT_TRUE(compose({.glass = true}).still.translucent);
    const Mesh cut = compose({.layers = 1}).still.stack;
    for (const Face& face : *cut) EXPECT_LE(face.centre().y, 1);
}

TEST_F(SceneTest, EachAidAddsMarksThatItsSwitchRemoves) {
    const auto switches = [&](bool Aids::*aid) {
        const std::size_t with = compose().under.size();
        style.aids.*aid = false;
        const bool fewer = compose().under.size() < with;
        style.aids.*aid = true;
        return fewer;
    };
    for (const auto aid : {&Aids::ghost, &Aids::shadow, &Aids::guides, &Aids::completions, &Aids::gaps})
        EXPECT_TRUE(switches(aid));
    game = Game(test::setup_of({5, 3, 9}, test::bar(2), {{1, 6, 1}, {0, 1, 1}}));
    for (const auto aid : {&Aids::holes, &Aids::new_holes, &Aids::warning}) EXPECT_TRUE(switches(aid));
}

// How a dichromat sees a colour: Machado, Oliveira and Fernandes (2009), at full severity. Each column is a row of
// theirs.
Colour seen_by(Palette palette, Colour colour) {
    const std::array<glm::mat3, 3> eyes{{{0.152F, 1.053F, -0.205F, 0.115F, 0.786F, 0.099F, -0.004F, -0.048F, 1.052F},
                                         {0.367F, 0.861F, -0.228F, 0.280F, 0.673F, 0.047F, -0.012F, 0.043F, 0.969F},
                                         {1.256F, -0.077F, -0.179F, -0.078F, 0.931F, 0.148F, 0.005F, 0.691F, 0.304F}}};
    return glm::pow(glm::clamp(glm::pow(colour, vec3(2.2F)) * eyes[static_cast<int>(palette) - 1], 0.F, 1.F),
                    vec3(1 / 2.2F));
}

Style style_in(std::string_view world, Style style) {
    style.enter(std::make_shared<formats::World>(*formats::find_world(world)));
    return style;
}

TEST(Palette, NeighbouringLayersStayApartInEachWorldForEachKindOfEyeAndInGrey) {
    for (const std::string_view world : formats::world_names) {
        for (const Palette palette : {Palette::Vivid, Palette::Protan, Palette::Deutan, Palette::Tritan}) {
            const Style style = style_in(world, {.comfort = {.palette = palette}});
            const auto lit = [&](int y) { return style.layers()[y] * style.look.light.colour; };
            const auto seen = [&](int y) { return palette == Palette::Vivid ? lit(y) : seen_by(palette, lit(y)); };
            for (int y = 0; y < palette_size; ++y) {
                SCOPED_TRACE(testing::Message()
                             << world << ", palette " << static_cast<int>(palette) << ", layer " << y);
                EXPECT_GT(glm::distance(seen(y), seen(y + 1)), 0.3F);
                EXPECT_GT(std::abs(glm::dot(lit(y) - lit(y + 1), vec3(0.3F, 0.59F, 0.11F))), 0.09F);
            }
        }
    }
}

TEST(Style, WhatThePlayerHasSetComesBeforeTheWorld) {
    const formats::World& dunes = *formats::find_world("dunes");
    const Style untouched = style_in("dunes", {});
    EXPECT_EQ(untouched.look.room.floor, rgb(dunes.floor.hex));
    EXPECT_EQ(untouched.look.light.colour, rgb(dunes.light.hex));
    EXPECT_TRUE(untouched.shows_sky);

    const Look own{.cubes = {.alpha = 0.5F},
                   .room = {.floor = white, .walls = white, .background = white},
                   .light = {.position = vec3(1), .colour = {1, 0, 0}}};
    EXPECT_TRUE(style_in("dunes", {.look = own}).look == own);
    EXPECT_FALSE(style_in("dunes", {.look = own}).shows_sky);
}

}  // namespace
}  // namespace roomfall::scene
