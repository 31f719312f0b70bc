#include "audio/mixer.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <iostream>

#include "audio/composer.hpp"
#include "formats/world.hpp"
#include "levels.hpp"

namespace roomfall::audio {
namespace {

constexpr Volumes effects_only{.master = 1, .effects = 1, .music = 0};
constexpr Volumes music_only{.master = 1, .effects = 0, .music = 1};
constexpr float quarter_turn = 90;

// A mixer on the loopback device, run at 60 frames a second.
class Studio {
public:
    explicit Studio(Volumes volumes, std::string_view world = "dawn") {
        mixer.set_volumes(volumes);
        mixer.set_music(formats::find_world(world)->music, {});
    }

    // Calls each_frame(number) before each update.
    Samples record(
        double seconds, const std::function<void(int)>& each_frame = [](int) {}) {
        Samples samples;
        for (int frame = 0; frame < seconds * 60; ++frame) {
            each_frame(frame);
            wait = mixer.update(now);
            const Samples more = stall(1.0 / 60);
            samples.insert(samples.end(), more.begin(), more.end());
        }
        return samples;
    }

    Samples record(const Cue& cue) {
        mixer.play(cue);
        return record(0.5);
    }

    // Time passes with no update.
    Samples stall(double seconds) {
        now += Seconds{seconds};
        const auto frames = static_cast<int>(std::lround(seconds * sample_rate));
        return device != nullptr ? device->render(frames) : Samples(2 * static_cast<std::size_t>(frames));
    }

    Device* device = nullptr;
    Mixer mixer{[this] {
        auto opened = Device::loopback();
        device = opened.get();
        return opened;
    }};
    Seconds now{100};
    std::optional<Seconds> wait;
};

TEST(Mixer, SoundComesBackAfterTheSpeakersAreUnplugged) {
    Studio studio(effects_only);
    const Samples before = studio.record(Cue{Sound::Confirm});
    std::exchange(studio.device, nullptr)->unplug();
    studio.record(3);
    ASSERT_NE(studio.device, nullptr);
    EXPECT_EQ(studio.record(Cue{Sound::Confirm}), before);
}

// In decibels; positive when the right is louder.
double balance(const Cue& cue, const Listener& listener) {
    Studio studio(effects_only);
    studio.mixer.set_listener(listener);
    const Samples heard = studio.record(cue);
    return 20 * std::log10(rms(channel(heard, 1)) / rms(channel(heard, 0)));
}

TEST(Mixer, ACueAtTheLeftOfTheScreenIsHeardLeftFromEverySide) {
    const RoomSize room{7, 7, 14};
    const Cue at_low_x{Sound::Drop, 0, Place{0.5F, 1, 3.5F}};
    const Cue at_high_z{Sound::Drop, 0, Place{3.5F, 1, 6.5F}};
    for (const float pitch : {0.0F, 30.0F, quarter_turn}) {
        EXPECT_LT(balance(at_low_x, {0, pitch, room}), -3);
        EXPECT_GT(balance(at_low_x, {0, pitch, room}), -15) << "but still in both ears";
        EXPECT_NEAR(balance(at_low_x, {quarter_turn, pitch, room}), 0, 0.1);
        EXPECT_GT(balance(at_low_x, {2 * quarter_turn, pitch, room}), 3);
        EXPECT_LT(balance(at_high_z, {quarter_turn, pitch, room}), -3);
        EXPECT_GT(balance(at_high_z, {-quarter_turn, pitch, room}), 3);
    }
    EXPECT_NEAR(balance({Sound::Confirm}, {50, 30, room}), 0, 0.1);
}

TEST(Mixer, EachVolumeScalesItsOwnSounds) {
    const auto cue_level = [](Volumes volumes) { return rms(Studio(volumes).record({Sound::Cross})); };
    const double cue = cue_level(effects_only);
    EXPECT_GT(cue, 0.02);
    EXPECT_NEAR(cue_level({0.5F, 1, 0}) / cue, 0.25, 0.01);
    EXPECT_NEAR(cue_level({1, 0.5F, 0}) / cue, 0.25, 0.01);
    EXPECT_EQ(cue_level({1, 0, 0}), 0);
    EXPECT_EQ(cue_level({7, 7, -1}), cue) << "out of range";

    const auto music_level = [](Volumes volumes) { return rms(Studio(volumes).record(3)); };
    const double music = music_level(music_only);
    EXPECT_GT(music, 0.005);
    EXPECT_NEAR(music_level({0.5F, 0, 1}) / music, 0.25, 0.01);
    EXPECT_NEAR(music_level({1, 0, 0.5F}) / music, 0.25, 0.01);
}

TEST(Mixer, MuteSilencesWhatIsSoundingAndPausesTheDevice) {
    Studio studio({});
    EXPECT_GT(peak(studio.record({Sound::Loss})), 0.02);
    studio.mixer.set_volumes({.muted = true});
    studio.record(0.02);
    EXPECT_EQ(peak(studio.record(3, [&](int) { studio.mixer.play({Sound::Drop}); })), 0);
    EXPECT_TRUE(studio.device->paused());
}

TEST(Mixer, OpensNothingUntilItIsUpdatedWithTheSoundOn) {
    Studio studio({.muted = true});
    studio.record({Sound::Loss});
    studio.mixer.set_volumes(effects_only);
    EXPECT_EQ(studio.device, nullptr);
    EXPECT_EQ(peak(studio.record(0.5)), 0) << "what was played while muted is not saved up";
    EXPECT_NE(studio.device, nullptr);
}

TEST(Mixer, ACueSoundsInTheKeyOfTheWorldsMusic) {
    const auto cycles = [](std::string_view world) {
        const Samples heard = channel(Studio(effects_only, world).record({Sound::Countdown}), 0);
        int count = 0;
        for (std::size_t i = sample_rate / 50; i < sample_rate / 10; ++i) count += heard[i - 1] <= 0 && heard[i] > 0;
        return static_cast<double>(count);
    };
    const auto shift = [](std::string_view world) { return cue_shift(formats::find_world(world)->music); };
    for (const std::string_view world : formats::world_names)
        EXPECT_NEAR(12 * std::log2(cycles(world) / cycles("dawn")), shift(world) - shift("dawn"), 0.7) << world;
}

TEST(Mixer, AStepPastTheLastSoundsAsTheLast) {
    EXPECT_EQ(Studio(effects_only).record({Sound::Chain, 60}), Studio(effects_only).record({Sound::Chain, 5}));
}

TEST(Mixer, AFloodOfMovesIsNoLouderThanOneAndDoesNotClick) {
    const float one = peak(Studio(effects_only).record({Sound::Move, 2}));
    for (const int every : {1, 2}) {
        Studio studio(effects_only);
        const Samples flood = studio.record(1.5, [&](int frame) {
            for (int i = 0; i < 30 && frame < 60 && frame % every == 0; ++i) studio.mixer.play({Sound::Move, 2});
        });
        EXPECT_LT(peak(flood), one * 1.05);
        EXPECT_LT(sharpest_edge(channel(flood, 0)), one / 50);
    }
}

TEST(Mixer, EverythingAtOnceAndOverAgainDoesNotClip) {
    for (const int every : {1, 7, 20, 60}) {
        Studio studio({.master = 1, .effects = 1, .music = 1});
        const Samples storm = studio.record(4, [&](int frame) {
            for (int sound = 0; sound < sound_count && frame % every == 0; ++sound) {
                studio.mixer.play({static_cast<Sound>(sound), frame % 7, Place{0, 10, 10}});
            }
        });
        EXPECT_LT(peak(storm), 0.9);
    }
}

TEST(Mixer, AtRestTheMusicFadesAndNoUpdateIsNeededUntilACueComes) {
    Studio studio({.master = 1, .effects = 1, .music = 1});
    studio.mixer.set_music(formats::find_world("dawn")->music, {.frozen = true});  // A drum would count as a click.
    Samples heard = studio.record(3);
    EXPECT_LT(studio.wait.value(), Seconds{0.1});
    studio.mixer.set_resting(true);
    int updates = 0;
    for (; (studio.wait = studio.mixer.update(studio.now)) && updates < 100; ++updates) {
        const Samples more = studio.stall(studio.wait->count());
        heard.insert(heard.end(), more.begin(), more.end());
    }
    EXPECT_LT(updates, 25);
    EXPECT_TRUE(studio.device->paused());
    EXPECT_LT(sharpest_edge(channel(heard, 0)), 0.002);

    studio.stall(10);
    EXPECT_GT(peak(studio.record({Sound::MenuMove})), 0.02);
    EXPECT_EQ(peak(studio.record(1)), 0);
    EXPECT_EQ(studio.wait, std::nullopt);
}

TEST(Mixer, MusicComesBackGentlyAfterARestOrAStall) {
    for (const bool rest : {true, false}) {
        Studio studio(music_only);
        studio.record(3);
        studio.mixer.set_resting(rest);
        if (rest) studio.record(2);
        studio.stall(5);
        studio.mixer.set_resting(false);
        EXPECT_LT(peak(studio.record(0.1)), 0.002);
        EXPECT_GT(peak(studio.record(2)), 0.02);
    }
}

}  // namespace
}  // namespace roomfall::audio
