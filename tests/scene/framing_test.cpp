#include "scene/framing.hpp"

#include <gtest/gtest.h>

#include "scene/camera.hpp"
#include "scene/scene.hpp"
#include "support/positions.hpp"

namespace roomfall::scene {
namespace {

Cells tower(int height) {
    Cells cells;
    for (int y = 0; y < height; ++y) cells.push_back({0, y, 0});
    return cells;
}

TEST(Framing, ThePieceIsInSightAllTheWayDownAndLandsWhereItIsDrawn) {
    const Rect area{{0, 0}, {900, 700}};
    for (const RoomSize size : {RoomSize{15, 10, 20}, RoomSize{7, 7, 14}, RoomSize{4, 4, 60}}) {
        for (int height = 0; height < size.height - 4; height += 3) {
            SCOPED_TRACE(testing::Message() << size.height << " high, with a stack of " << height);
            Game game(test::setup_of(size, test::bar(4, Axis::Y), tower(height)));
            const auto layers = static_cast<float>(layers_to_frame(game));
            const View view = Camera(size, Viewpoint::Orbit).view(area.size(), area, layers);
            float last_drawn = column_layers;
            for (int bottom = column_layers; bottom != bounds(game.piece_cells()).low.y; game.apply(Command::Down)) {
                bottom = bounds(game.piece_cells()).low.y;
                float drawn = column_layers;
                for (const Face& face : Scene().compose(game, 0, view, {}, {}).cubes) {
                    for (const Vertex& corner : face.corners) {
                        ASSERT_TRUE(area.contains(view.project(corner.position))) << "at layer " << bottom;
                        drawn = std::min(drawn, corner.position.y);
                    }
                }
                EXPECT_LT(drawn, std::exchange(last_drawn, drawn)) << "each step down is seen";
                EXPECT_GE(drawn, static_cast<float>(std::min(bottom, height)) - 0.01F);
                if (bottom <= height) {
                    EXPECT_NEAR(drawn, bottom, 0.01F);
                }
                if (bottom == 0) break;
            }
        }
    }
}

class FramerTest : public testing::Test {
protected:
    float settled() {
        framer.follow(game, false);
        for (int frame = 0; frame < 120; ++frame) framer.advance(1.F / 60);
        return framer.layers();
    }

    Game game{test::setup_of({5, 5, 20}, test::bar(3, Axis::Y))};
    Framer framer;
};

TEST_F(FramerTest, OpensOutInEasedStepsOnlyWhenAPieceHasLanded) {
    const float low = settled();
    test::play(game, {Command::Down, Command::Down, Command::XPlus, Command::XMinus});
    test::drop_and_settle(game);
    EXPECT_EQ(settled(), low) << "there is still room";
    test::drop_and_settle(game);
    framer.follow(game, false);
    framer.advance(1.F / 60);
    EXPECT_GT(framer.layers(), low);
    EXPECT_LT(framer.layers(), low + 1);
    EXPECT_EQ(settled(), low + 3);
}

TEST_F(FramerTest, StandsStillWhileThePlayerPointsAndGoesOnAfterTheNextPiece) {
    const float low = settled();
    for (int piece = 0; piece < 2; ++piece) test::drop_and_settle(game);
    framer.follow(game, false);
    framer.hold();
    EXPECT_EQ(settled(), low);
    game.apply(Command::XPlus);
    test::drop_and_settle(game);
    EXPECT_EQ(settled(), low + 3);
}

}  // namespace
}  // namespace roomfall::scene
