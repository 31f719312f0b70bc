#pragma once

#include <array>
#include <optional>

#include "audio/composer.hpp"

namespace roomfall::audio {

// The composer's notes as samples, made as they are needed.
class Music {
public:
    explicit Music(std::uint64_t seed) : seed_(seed) {}

    // Another tune starts from its beginning, once the last has faded out in the next samples.
    void follow(const formats::Tune& tune, Mood mood);
    // The next `frames` pairs of left and right samples.
    std::vector<float> next(int frames);

private:
    std::uint64_t seed_;
    std::optional<Composer> composer_;
    std::optional<formats::Tune> next_tune_;
    Mood mood_;
    std::array<float, layer_count> gains_{};
    std::vector<PannedNote> notes_;  // Sounding, or still to come.
    std::int64_t played_frames_ = 0;
};

}  // namespace roomfall::audio
