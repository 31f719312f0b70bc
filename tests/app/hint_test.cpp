#include "app/room/hint.hpp"

#include <gtest/gtest.h>

#include "formats/script.hpp"

namespace roomfall::test {
namespace {

TEST(Hint, LeadsThroughABoxAndKeepsItsOutlineAfterTheHoldThatItAdvises) {
    // This order cannot be played without a hold.
    const char* const box = R"({"preset": "starter",
        "rules": {"width": 4, "depth": 3, "kill_x": false, "kill_z": false, "pieces": "pentacubes", "goal": "fill",
                  "goal_count": 5, "piece_limit": 12},
        "queue": ["N5", "Y5", "U5", "Z5", "V5", "T5", "P5", "L5", "W5", "F5", "I5", "X5"]})";
    Game game(formats::read_script({"", box}).value().setup);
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
