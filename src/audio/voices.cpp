#include "audio/voices.hpp"

#include <algorithm>

#include "audio/sounds.hpp"

namespace roomfall::audio {
namespace {

bool playing(const Source& source) { return source.playing(); }

}  // namespace

void Voices::start(Sound sound, int step, Pitch shift, Bearing bearing, float gain) {
    const auto busy = std::count_if(sources_.begin(), sources_.end(), playing);
    // The last few are kept for what is rare and matters most.
    const int kept = sound >= Sound::SpeedUp ? 0 : 2;
    if (busy + kept >= std::ssize(sources_)) return;

    // The more there is to hear, the softer each newcomer, so that the sum stays clear of clipping.
    const float share = std::min(1.0F, 4 / static_cast<float>(busy + 1));
    const Buffer& buffer = buffer_of(sound, std::clamp(step, 0, step_count(sound) - 1));
    const ALuint idle = std::find_if_not(sources_.begin(), sources_.end(), playing)->id();
    alSourcei(idle, AL_BUFFER, static_cast<ALint>(buffer.id()));
    alSourcef(idle, AL_ROLLOFF_FACTOR, 0);
    alSourcef(idle, AL_PITCH, static_cast<float>(hertz(shift) / hertz(0)));
    alSourcef(idle, AL_GAIN, gain * share);
    alSource3f(idle, AL_POSITION, bearing.x, bearing.y, bearing.z);
    alSourcePlay(idle);
}

bool Voices::any_playing() const { return std::any_of(sources_.begin(), sources_.end(), playing); }

const Buffer& Voices::buffer_of(Sound sound, int step) {
    const auto [entry, is_new] = buffers_.try_emplace({sound, step});
    if (is_new) entry->second.fill(AL_FORMAT_MONO16, synthesise(sound, step));
    return entry->second;
}

}  // namespace roomfall::audio
