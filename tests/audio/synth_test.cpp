#include <gtest/gtest.h>

#include <numeric>

#include "audio/sounds.hpp"
#include "levels.hpp"

namespace roomfall::audio {
namespace {

std::vector<Cue> every_variant() {
    std::vector<Cue> cues;
    for (int number = 0; number < sound_count; ++number) {
        const auto sound = static_cast<Sound>(number);
        for (int step = 0; step < step_count(sound); ++step) cues.push_back({sound, step});
    }
    return cues;
}

std::string name_of(const Cue& cue) {
    return "sound " + std::to_string(static_cast<int>(cue.sound)) + ", step " + std::to_string(cue.step);
}

// Past half the sample rate, a partial would sound as a false note.
double highest_hertz(const Note& note) {
    float ratio = 1;
    for (const Partial partial : note.timbre->partials) ratio = std::max(ratio, partial.ratio);
    return hertz(note.pitch) * ratio;
}

TEST(Synth, ANoteHasItsPitch) {
    constexpr Timbre sine{0.01F, 1, {{{1, 1, 100}}}};
    Samples second(sample_rate);
    add_note({&sine, 0, scale(3)}, second);
    int cycles = 0;
    for (std::size_t i = 1; i < second.size(); ++i) cycles += second[i - 1] <= 0 && second[i] > 0 ? 1 : 0;
    EXPECT_NEAR(cycles, 440, 1);
    EXPECT_EQ(scale(-1), -3);
    EXPECT_EQ(scale(-5), -12);
}

TEST(Sounds, EachIsShortSoftAndFreeOfClicks) {
    for (const Cue& cue : every_variant()) {
        SCOPED_TRACE(name_of(cue));
        const Samples samples = synthesise(cue.sound, cue.step);
        for (const Note& note : notes_of(cue.sound, cue.step)) EXPECT_LT(highest_hertz(note), sample_rate / 2);
        EXPECT_LT(samples.size(), 2.1 * sample_rate);
        EXPECT_GT(peak(samples), 0.04);
        EXPECT_LT(peak(samples), 0.45);
        EXPECT_LT(sharpest_edge(samples), peak(samples) / 4);
        EXPECT_LT(std::abs(samples.front()) + std::abs(samples.back()), 1e-4);
    }
}

TEST(Sounds, NoTwoAreAlike) {
    const std::vector<Cue> cues = every_variant();
    std::vector<Samples> earlier;
    for (const Cue& cue : cues) {
        // Its first half second, scaled to unit length.
        Samples samples = synthesise(cue.sound, cue.step);
        samples.resize(sample_rate / 2);
        const float length = std::sqrt(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0F));
        for (float& sample : samples) sample /= length;
        for (std::size_t i = 0; i < earlier.size(); ++i) {
            if (cues[i].sound == cue.sound) {
                EXPECT_TRUE(synthesise(cue.sound, cues[i].step) != synthesise(cue.sound, cue.step)) << name_of(cue);
            } else {
                EXPECT_LT(std::inner_product(samples.begin(), samples.end(), earlier[i].begin(), 0.0F), 0.9)
                    << name_of(cue) << " and " << name_of(cues[i]);
            }
        }
        earlier.push_back(std::move(samples));
    }
}

TEST(Sounds, AChainRisesWithEachWave) {
    for (int step = 1; step < step_count(Sound::Chain); ++step) {
        EXPECT_GT(notes_of(Sound::Chain, step).back().pitch, notes_of(Sound::Chain, step - 1).back().pitch);
    }
}

}  // namespace
}  // namespace roomfall::audio
