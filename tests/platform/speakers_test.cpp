#include "platform/speakers.hpp"

#include <gtest/gtest.h>

#include "audio/mixer.hpp"

namespace roomfall::platform {
namespace {

// OpenAL reads its settings once, so these run in a new process.
[[noreturn]] void play_on_speakers(const char* drivers) {
    setenv("ALSOFT_DRIVERS", drivers, 1);
    setenv("ALSA_CONFIG_PATH", "/dev/null", 1);  // ALSA then knows of no card, and says so.
    unsetenv("ALSOFT_LOGLEVEL");
    {
        audio::Mixer mixer(open_speakers);
        for (int second = 0; second < 5; ++second) {
            mixer.play({audio::Sound::Drop});
            mixer.update(audio::Seconds{second});
        }
    }
    std::exit(0);
}

TEST(Speakers, WithNoSoundCardThereIsOneLineInTheLogAndOtherwiseNone) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(play_on_speakers("alsa"), testing::ExitedWithCode(0), "^roomfall: no sound device[^\n]*\n$");
    EXPECT_EXIT(play_on_speakers("null"), testing::ExitedWithCode(0), "^$");
}

}  // namespace
}  // namespace roomfall::platform
