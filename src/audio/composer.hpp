#pragma once

#include <vector>

#include "audio/synth.hpp"
#include "core/rng.hpp"

namespace roomfall::audio {

struct PannedNote {
    Note note;
    float pan = 0;  // From -1, at the left, to 1.
};

// Writes slow music without end: chords that wander in the cues' key, under short tunes that come, vary and rest.
class Composer {
public:
    explicit Composer(std::uint64_t seed) : rng_(seed, Stream::Effects) {}

    // When the next bar starts, in seconds.
    double written() const;
    void write_bar(std::vector<PannedNote>& notes);

private:
    struct Step {
        int beat = 0;
        int degree = 0;
    };

    void invent_tune();
    void write_chord(std::vector<PannedNote>& notes);
    void write_tune(std::vector<PannedNote>& notes);

    Rng rng_;
    int bar_ = 0;
    int chord_ = 0;
    std::vector<Step> tune_;
};

}  // namespace roomfall::audio
