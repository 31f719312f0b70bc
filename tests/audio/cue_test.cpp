#include <gmock/gmock.h>

#include "audio/pacer.hpp"
#include "support/positions.hpp"

namespace roomfall::audio {
namespace {

using test::drawn;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

constexpr RoomSize tiny{3, 3, 10};

auto is(Sound sound, int step = 0) { return testing::AllOf(Field(&Cue::sound, sound), Field(&Cue::step, step)); }

std::vector<Cue> heard(Game& game, Command command) { return cues_for(game.apply(command), game); }

std::vector<Cue> heard_on_dropping_into(const Cells& cubes) {
    roomfall::Setup setup = test::setup_of(tiny, test::cube(), cubes);
    setup.rules.live = {.kill = {true, true, true}, .erase_order = EraseOrder::Together};
    Game game(setup);
    return cues_for(test::drop_and_settle(game), game);
}

TEST(Cues, SteeringSoundsWhereThePieceIs) {
    Game game(test::setup_of(tiny));
    EXPECT_THAT(heard(game, Command::XMinus), ElementsAre(Cue{Sound::Move, 2, Place{0.5F, 9.5F, 1.5F}}));
    EXPECT_THAT(heard(game, Command::XMinus), ElementsAre(is(Sound::Refusal)));
    EXPECT_THAT(heard(game, Command::TurnYMinus), ElementsAre(is(Sound::Turn, 3)));
    EXPECT_THAT(heard(game, Command::Hold), ElementsAre(is(Sound::Hold)));
    EXPECT_THAT(heard(game, Command::Drop), ElementsAre(Cue{Sound::Drop, 2, Place{1.5F, 0.5F, 1.5F}}));
}

TEST(Cues, GravityAndASoftDropHeldToTheFloorAreSilentUntilThePieceLands) {
    Game game(test::setup_of(tiny));
    EXPECT_THAT(cues_for(test::let_pass(game, 9 * 60), game), IsEmpty());
    EXPECT_THAT(heard(game, Command::Down), IsEmpty());
    EXPECT_THAT(cues_for(test::let_pass(game, 30), game), ElementsAre(is(Sound::Landing)));
}

TEST(Cues, EachKindOfWaveHasItsOwn) {
    const auto drop = is(Sound::Drop, 2);
    const auto emptied = is(Sound::Emptied);
    EXPECT_THAT(heard_on_dropping_into(drawn({"#.. #.# ..."})), ElementsAre(drop, is(Sound::Erasure)));
    EXPECT_THAT(heard_on_dropping_into(drawn({"### #.# ..."})), ElementsAre(drop, is(Sound::Erasure, 1), emptied));
    EXPECT_THAT(heard_on_dropping_into(drawn({".#. #.# .#."})), ElementsAre(drop, is(Sound::Cross), emptied));
    EXPECT_THAT(heard_on_dropping_into(drawn({"### #.# ###"})), ElementsAre(drop, is(Sound::Plane), emptied));
}

TEST(Cues, AChainRisesWithItsWaveAndALossIsHeardWithNoPieceInPlay) {
    const Game game(test::setup_of(tiny));
    const Erasure line = find_erasure(test::grid_of(tiny, drawn({"###"})), {}, EraseOrder::InTurn).value();
    EXPECT_THAT(cues_for({event::Completed{line, 4}, event::SpedUp{2}}, game),
                ElementsAre(is(Sound::Erasure), is(Sound::Chain, 2), is(Sound::SpeedUp)));
    EXPECT_THAT(heard_on_dropping_into({{1, 8, 1}}), ElementsAre(is(Sound::Drop), is(Sound::Loss)));
}

TEST(Pacer, OfManyMovesInOneFrameTheLastIsPlayedAfterWhatMattersMore) {
    Pacer pacer;
    for (int step = 0; step < 30; ++step) pacer.add({Sound::Move, step});
    pacer.add({Sound::Drop});
    EXPECT_THAT(pacer.take(Seconds{0}),
                ElementsAre(Field(&PacedCue::cue, is(Sound::Drop)), Field(&PacedCue::cue, is(Sound::Move, 29))));
    EXPECT_THAT(pacer.take(Seconds{1}), IsEmpty());
}

TEST(Pacer, AHeldKeyMovesSoftlyAndKnocksOnTheWallOnce) {
    const auto gains = [](Sound sound) {
        Pacer pacer;
        std::vector<float> played;
        for (int repeat = 0; repeat < 30; ++repeat) {
            pacer.add({sound});
            for (const PacedCue& due : pacer.take(Seconds{repeat / 30.0})) played.push_back(due.gain);
        }
        return played;
    };
    EXPECT_THAT(gains(Sound::Refusal), ElementsAre(1));
    EXPECT_THAT(gains(Sound::Move), testing::Contains(0.5F).Times(29));
}

}  // namespace
}  // namespace roomfall::audio
