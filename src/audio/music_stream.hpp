#pragma once

#include <array>

#include "audio/music.hpp"
#include "audio/source.hpp"

namespace roomfall::audio {

// Feeds the music to OpenAL a little ahead of the ear, and fades it in and out.
class MusicStream {
public:
    // How long it may wait for an update while it is heard, without running dry or fading in audible steps.
    static constexpr Seconds update_period{0.04};

    explicit MusicStream(std::uint64_t seed) : music_(seed) {}

    void follow(const formats::Tune& tune, Mood mood) { music_.follow(tune, mood); }
    // Fades towards `wanted`. Once faded out it stands still, and later goes on from there.
    void update(Seconds elapsed, bool wanted, float gain);
    bool heard() const { return presence_ > 0; }

private:
    void top_up();

    Music music_;
    std::array<Buffer, 5> buffers_;  // Queued in a ring. With more, the music would be late to follow the game.
    Source source_;
    std::size_t next_buffer_ = 0;
    float presence_ = 0;  // From 0 when faded out to 1.
};

}  // namespace roomfall::audio
