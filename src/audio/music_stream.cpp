#include "audio/music_stream.hpp"

#include <algorithm>

namespace roomfall::audio {
namespace {

constexpr int buffer_frames = sample_rate / 10;
// Filling the whole ring at once would cost one frame what it should cost several.
constexpr int most_fills_per_update = 2;
constexpr Seconds fade_in{1.5};
constexpr Seconds fade_out{0.6};

}  // namespace

void MusicStream::update(Seconds elapsed, bool wanted, float gain) {
    if (!wanted && !heard()) return;
    // After a stall it has run dry, and comes back as gently as after a pause.
    if (!source_.playing()) presence_ = 0;
    const Seconds step = std::clamp(elapsed, Seconds{0.001}, 2 * update_period);
    presence_ = std::clamp(presence_ + static_cast<float>(wanted ? step / fade_in : -step / fade_out), 0.0F, 1.0F);
    alSourcef(source_.id(), AL_GAIN, gain * presence_ * presence_);
    if (!heard()) {
        alSourcePause(source_.id());
        return;
    }
    top_up();
    if (!source_.playing()) alSourcePlay(source_.id());
}

void MusicStream::top_up() {
    for (int played = source_.get(AL_BUFFERS_PROCESSED); played > 0; --played) {
        ALuint buffer = 0;
        alSourceUnqueueBuffers(source_.id(), 1, &buffer);
    }
    const int unused = static_cast<int>(buffers_.size()) - source_.get(AL_BUFFERS_QUEUED);
    for (int i = 0; i < std::min(unused, most_fills_per_update); ++i) {
        const Buffer& buffer = buffers_[next_buffer_++ % buffers_.size()];
        buffer.fill(AL_FORMAT_STEREO16, music_.next(buffer_frames));
        const ALuint id = buffer.id();
        alSourceQueueBuffers(source_.id(), 1, &id);
    }
}

}  // namespace roomfall::audio
