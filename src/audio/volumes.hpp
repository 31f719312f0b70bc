#pragma once

namespace roomfall::audio {

// Slider positions, from 0 to 1.
struct Volumes {
    float master = 0.9F;
    float effects = 1.0F;
    float music = 0.8F;
    bool muted = false;

    friend bool operator==(const Volumes&, const Volumes&) = default;
};

}  // namespace roomfall::audio
