#include "app/room/hint.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "formats/puzzles.hpp"

namespace roomfall::test {
namespace {

TEST(Hint, LeadsThroughABoxAndKeepsItsOutlineAfterTheHoldThatItAdvises) {
    const auto& puzzles = formats::built_in_puzzles();
    const auto brick =
        std::find_if(puzzles.begin(), puzzles.end(), [](const auto& p) { return p.name == "the-brick"; });
    roomfall::Setup setup = brick->script.setup;
    std::reverse(setup.queue.begin(), setup.queue.end());
    Game game(setup);
    app::Hint hint(app::Hint::Aim::Win);
    int holds = 0;
    while (!game.ended()) {
        for (hint.ask(game); hint.route().empty() && !hint.failure();) hint.think(game);
        ASSERT_FALSE(hint.failure());
        if (hint.says(Command::Hold)) {
            ++holds;
            const Cells outline = hint.cells();
            game.apply(Command::Hold);
            do {
                hint.think(game);
                ASSERT_EQ(hint.cells(), outline);
            } while (hint.route().empty());
        }
        for (const Command command : hint.route()) game.apply(command);
    }
    EXPECT_EQ(game.status(), Status::Won);
    EXPECT_GT(holds, 0);
}

}  // namespace
}  // namespace roomfall::test
