#include <gmock/gmock.h>

#include "input/steering.hpp"
#include "support/positions.hpp"

namespace roomfall::input {
namespace {

using testing::ElementsAre;

// A piece at the left of a wide room, with Right held down.
struct Slide {
    explicit Slide(Handling handling, float phase = 0) {
        while (game.allows(Command::XMinus)) game.apply(Command::XMinus);
        steering.set_handling(handling);
        steering.press(Button::Right, Command::XPlus, game, phase);
        moves();
    }

    int moves() {
        int count = 0;
        while (const std::optional<Command> command = steering.next(game)) {
            game.apply(*command);
            count += command == Command::XPlus ? 1 : 0;
        }
        return count;
    }

    std::vector<int> moves_in_each_of(int ticks) {
        std::vector<int> counts;
        for (int tick = 0; tick < ticks; ++tick) {
            steering.tick();
            counts.push_back(moves());
        }
        return counts;
    }

    Game game{test::setup_of({32, 1, 10})};
    Steering steering;
};

TEST(Handling, APeriodNeedNotBeWholeTicks) {
    EXPECT_THAT(Slide({2, 1.5F}).moves_in_each_of(8), ElementsAre(0, 1, 0, 1, 1, 0, 1, 1));
    EXPECT_THAT(Slide({2, 0.25F}).moves_in_each_of(4), ElementsAre(0, 2, 4, 4));
    EXPECT_THAT(Slide({2, 0}).moves_in_each_of(3), ElementsAre(0, 30, 0));
}

TEST(Handling, TheDelayRunsFromTheMomentOfThePress) {
    EXPECT_THAT(Slide({2.2F, 9}, 0.2F).moves_in_each_of(3), ElementsAre(0, 1, 0));
    EXPECT_THAT(Slide({2.2F, 9}, 0.4F).moves_in_each_of(3), ElementsAre(0, 0, 1));
}

TEST(Handling, ATurnCutsTheRepeatOnlyIfThatIsAskedFor) {
    for (const float cut : {0.F, 3.F}) {
        Slide slide({.repeat_delay = 1, .repeat_period = 1, .repeat_cut = cut});
        slide.moves_in_each_of(2);
        slide.steering.press(Button::Up, Command::TurnZMinus, slide.game);
        const int early = cut == 0 ? 1 : 0;
        EXPECT_THAT(slide.moves_in_each_of(4), ElementsAre(early, early, 1, 1));
    }
}

}  // namespace
}  // namespace roomfall::input
