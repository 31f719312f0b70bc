#pragma once

#include <vector>

#include "audio/composer.hpp"

namespace roomfall::audio {

// The composer's notes as samples, made as they are needed.
class Music {
public:
    explicit Music(std::uint64_t seed) : composer_(seed) {}

    // The next `frames` pairs of left and right samples.
    std::vector<float> next(int frames);

private:
    Composer composer_;
    std::vector<PannedNote> notes_;  // Sounding, or still to come.
    std::int64_t played_frames_ = 0;
};

}  // namespace roomfall::audio
