#include <gtest/gtest.h>

#include "input/bindings.hpp"
#include "input/facing.hpp"
#include "input/pad.hpp"
#include "input/pointing.hpp"
#include "support/positions.hpp"

namespace roomfall::input {
namespace {

TEST(Facing, ChangesOnlyWellPastTheDiagonal) {
    Facing facing;
    facing.follow(55);
    EXPECT_EQ(facing.toward_viewer(), (Cell{0, 0, 1}));
    facing.follow(60);
    EXPECT_EQ(facing.toward_viewer(), (Cell{1, 0, 0}));
    facing.follow(35);
    EXPECT_EQ(facing.toward_viewer(), (Cell{1, 0, 0}));
    facing.follow(-450);
    EXPECT_EQ(facing.toward_viewer(), (Cell{-1, 0, 0}));
}

TEST(Facing, TurnsGoAsTheirNamesSayFromEverySide) {
    for (const float yaw : {0.F, 90.F, 180.F, 270.F}) {
        Facing facing;
        facing.follow(yaw);
        const auto after = [&](Cell point, Action action) {
            return turned(point, turn_of(facing.command_for(action)).value());
        };
        EXPECT_EQ(after(up, Action::TipAway), -facing.toward_viewer());
        EXPECT_EQ(after(up, Action::TipToward), facing.toward_viewer());
        EXPECT_EQ(after(facing.toward_viewer(), Action::SpinLeft), -facing.right());
        EXPECT_EQ(after(facing.toward_viewer(), Action::SpinRight), facing.right());
        EXPECT_EQ(after(up, Action::RollLeft), -facing.right());
        EXPECT_EQ(after(up, Action::RollRight), facing.right());
    }
}

TEST(Bindings, TheDefaultsHaveNoConflict) {
    const Bindings bindings;
    for (int i = 0; i < action_count; ++i) {
        const auto action = static_cast<Action>(i);
        for (const Button button : bindings[action]) EXPECT_FALSE(bindings.conflict(action, button)) << name_of(action);
    }
    EXPECT_EQ(bindings.conflict(Action::Hint, Button::Space), Action::HardDrop);
}

TEST(Button, EveryOneIsFoundByItsName) {
    for (int code = 32; code < 1300; ++code) EXPECT_EQ(button_named(name_of(Button{code})), Button{code});
    for (int i = 0; i < pad_button_count; ++i) EXPECT_EQ(button_named(name_of(Button::PadA + i)), Button::PadA + i);
    EXPECT_EQ(button_named("page up"), Button::PageUp);
    EXPECT_FALSE(button_named("Key "));
    EXPECT_FALSE(button_named("Lfet"));
}

TEST(PadReader, ATremblingStickPressesOnce) {
    PadReader reader;
    int changes = 0;
    for (const float tilt : {0.3F, 0.65F, 0.55F, 0.65F, 0.45F})
        changes += static_cast<int>(reader.read(PadState{.left = {tilt, 0}}).size());
    EXPECT_EQ(changes, 1);
    EXPECT_FALSE(reader.read(std::nullopt).at(0).down);
}

TEST(Pointing, GoesRoundAWallByLegalMoves) {
    Cells wall;
    for (int z = 0; z < 4; ++z) wall.push_back({3, 5, z});
    Game game(test::setup_of({5, 5, 6}, test::cube(), wall));
    const std::vector<Command> moves = moves_toward(game, 4, 0);
    for (const Command move : moves) {
        ASSERT_TRUE(game.allows(move));
        game.apply(move);
    }
    EXPECT_EQ(game.piece_cells(), (Cells{{4, 5, 0}}));
    EXPECT_EQ(moves.size(), 8U);
}

}  // namespace
}  // namespace roomfall::input
