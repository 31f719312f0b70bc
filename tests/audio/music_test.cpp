#include "audio/music.hpp"

#include <gtest/gtest.h>

#include <set>

#include "formats/world.hpp"
#include "levels.hpp"

namespace roomfall::audio {
namespace {

constexpr Mood everything{.energy = 1, .combo = 9, .danger = true};

Samples played(const formats::Tune& tune, Mood mood, int seconds) {
    Music music(1);
    music.follow(tune, mood);
    Samples all;
    for (int buffer = 0; buffer < 10 * seconds; ++buffer) {
        const Samples more = music.next(sample_rate / 10);
        all.insert(all.end(), more.begin(), more.end());
    }
    return all;
}

class EachTune : public testing::TestWithParam<std::string_view> {
protected:
    const formats::Tune& tune = formats::find_world(GetParam())->music;
};

INSTANTIATE_TEST_SUITE_P(World, EachTune, testing::ValuesIn(formats::world_names));

TEST_P(EachTune, KeepsToSevenNotesOfWhichTheCuesUseFive) {
    Composer composer(tune, 1);
    std::vector<PannedNote> notes;
    while (composer.written() < 600) composer.write_bar(notes);
    std::set<int> in_octave;
    for (const PannedNote& panned : notes) {
        if (panned.layer <= Layer::Melody || panned.layer == Layer::Arpeggio || panned.layer == Layer::Frost)
            in_octave.insert((panned.note.pitch + 48) % 12);
        for (const Partial partial : panned.note.timbre->partials)
            ASSERT_LT(hertz(panned.note.pitch) * partial.ratio, sample_rate / 2);
    }
    EXPECT_EQ(in_octave.size(), 7U);
    for (int step = 0; step < 5; ++step) EXPECT_TRUE(in_octave.contains((scale(step) + cue_shift(tune) + 48) % 12));
}

TEST_P(EachTune, HardlyRepeatsFourBarsOfMelodyInTenMinutes) {
    Composer composer(tune, 1);
    std::set<std::vector<Pitch>> different;
    int all = 0;
    for (; composer.written() < 600; ++all) {
        std::vector<Pitch> melody;
        for (int bar = 0; bar < 4; ++bar) {
            std::vector<PannedNote> notes;
            composer.write_bar(notes);
            for (const PannedNote& panned : notes) {
                if (panned.layer == Layer::Melody) melody.push_back(panned.note.pitch);
            }
        }
        different.insert(melody);
    }
    EXPECT_GE(std::ssize(different), all * 8 / 10);
}

TEST_P(EachTune, GrowsWithTheGameAndLeavesRoomForTheCues) {
    const Samples calm = played(tune, {}, 3);
    const Samples full = played(tune, everything, 3);
    EXPECT_GT(rms(calm), 0.02);
    EXPECT_GT(rms(full), rms(calm) * 1.05);
    EXPECT_LT(rms(played(tune, {.frozen = true}, 3)), rms(calm) * 0.8);
    EXPECT_LT(peak(full), 0.4);
}

TEST(Music, SpeedCombosAndDangerEachBringInALayer) {
    const auto layers = [](Mood mood) {
        int count = 0;
        for (int layer = 0; layer < layer_count; ++layer) count += plays(static_cast<Layer>(layer), mood) ? 1 : 0;
        return count;
    };
    EXPECT_EQ(layers({}), 4);
    EXPECT_EQ(layers({.energy = 0.5F}), 6);
    EXPECT_EQ(layers({.energy = 1}), 7);
    EXPECT_EQ(layers({.combo = 2}), 5);
    EXPECT_EQ(layers({.danger = true}), 6);
    EXPECT_EQ(layers({.energy = 1, .frozen = true}), 2);
}

TEST(Music, IsTheSameHoweverItIsCutIntoBuffers) {
    const formats::Tune& tune = formats::find_world("city")->music;
    const Samples whole = played(tune, everything, 3);
    Music music(1);
    music.follow(tune, everything);
    float difference = 0;
    for (std::size_t at = 0; at < whole.size();) {
        for (const float sample : music.next(1000)) difference = std::max(difference, std::abs(sample - whole[at++]));
    }
    EXPECT_LT(difference, 1e-3);
}

TEST(Music, FadesOutBeforeAnotherWorldsBegins) {
    Music music(1);
    music.follow(formats::find_world("dawn")->music, {});
    music.next(sample_rate);
    music.follow(formats::find_world("cosmos")->music, {});
    const Samples leaving = music.next(sample_rate / 10);
    EXPECT_GT(peak(leaving), 0.02);
    EXPECT_LT(std::abs(leaving.back()), 1e-3);
    EXPECT_GT(rms(music.next(sample_rate)), 0.02);
}

}  // namespace
}  // namespace roomfall::audio
