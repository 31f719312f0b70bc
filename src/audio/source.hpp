#pragma once

#include <AL/al.h>

#include <span>

#include "audio/synth.hpp"

namespace roomfall::audio {

// Owners of OpenAL's objects. Their device must be current, and a buffer must outlive the sources that hold it.

class Buffer {
public:
    Buffer() { alGenBuffers(1, &id_); }
    ~Buffer() { alDeleteBuffers(1, &id_); }
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;

    ALuint id() const { return id_; }

    void fill(ALenum format, std::span<const float> samples) const {
        const std::vector<std::int16_t> pcm = to_pcm(samples);
        alBufferData(id_, format, pcm.data(), static_cast<ALsizei>(pcm.size() * sizeof pcm[0]), sample_rate);
    }

private:
    ALuint id_ = 0;
};

class Source {
public:
    Source() { alGenSources(1, &id_); }
    ~Source() { alDeleteSources(1, &id_); }
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    ALuint id() const { return id_; }

    ALint get(ALenum property) const {
        ALint value = 0;
        alGetSourcei(id_, property, &value);
        return value;
    }
    bool playing() const { return get(AL_SOURCE_STATE) == AL_PLAYING; }

private:
    ALuint id_ = 0;
};

}  // namespace roomfall::audio
