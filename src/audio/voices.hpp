#pragma once

#include <array>
#include <map>

#include "audio/listener.hpp"
#include "audio/source.hpp"
#include "audio/synth.hpp"

namespace roomfall::audio {

// The sources that play cues, and the sounds that have been needed so far.
class Voices {
public:
    // Does nothing when too much sounds already: cutting another cue short would click.
    void start(Sound sound, int step, Pitch shift, Bearing bearing, float gain);
    bool any_playing() const;

private:
    const Buffer& buffer_of(Sound sound, int step);

    std::map<std::pair<Sound, int>, Buffer> buffers_;
    std::array<Source, 12> sources_;
};

}  // namespace roomfall::audio
