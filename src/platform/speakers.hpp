#pragma once

#include "audio/device.hpp"

namespace roomfall::platform {

// The system's default output. Where there is none it gives null, and one line on standard error.
std::unique_ptr<audio::Device> open_speakers();

}  // namespace roomfall::platform
