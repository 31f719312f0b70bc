#include "platform/speakers.hpp"

#include <cstdlib>

#include "platform/console.hpp"

namespace roomfall::platform {

std::unique_ptr<audio::Device> open_speakers() {
    std::unique_ptr<audio::Device> device;
    const auto open = [&] { device = audio::Device::speakers(); };
    // OpenAL tries one sound system after another, and each that fails complains by itself: ALSA alone writes eight
    // lines. Whoever sets ALSOFT_LOGLEVEL wants to see them.
    if (std::getenv("ALSOFT_LOGLEVEL") != nullptr) {
        open();
    } else {
        with_libraries_silenced(open);
    }
    if (!device) report("no sound device could be opened, so the game is silent");
    return device;
}

}  // namespace roomfall::platform
