#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <span>
#include <vector>

namespace roomfall::audio {

using Seconds = std::chrono::duration<double>;

// Nothing that we play reaches half of this, and mixing at it costs half of what the usual rate does.
inline constexpr int sample_rate = 24'000;

// In semitones from the D above middle C.
using Pitch = int;

// The five-note scale of D major, from degree 0 at pitch 0. No two of its notes clash, so any cue suits any other.
constexpr Pitch scale(int degree) {
    constexpr std::array<Pitch, 5> pitches{0, 2, 4, 7, 9};
    const int within = (degree % 5 + 5) % 5;
    return (degree - within) / 5 * 12 + pitches[within];
}

double hertz(Pitch pitch);

// One sine wave of a note.
struct Partial {
    float ratio = 1;  // To the note's frequency.
    float level = 0;
    float decay = 1;  // Seconds in which it falls to 1/e.
};

// Every note swells from silence and dies back to it, so that none can click. Times are in seconds.
struct Timbre {
    float attack = 0;
    float length = 0;
    std::array<Partial, 4> partials;
    Partial hiss;  // Bright noise, for drums. Its ratio is unused.
};

struct Note {
    const Timbre* timbre = nullptr;
    double start = 0;  // In seconds.
    Pitch pitch = 0;
    float level = 1;

    double end() const { return start + timbre->length; }
};

// Adds the part of `note` that falls in `samples`, the first of which is sample number `first` since time 0.
void add_note(const Note& note, std::span<float> samples, std::int64_t first = 0);

// From -1 to 1, as 16 bits.
std::vector<std::int16_t> to_pcm(std::span<const float> samples);

}  // namespace roomfall::audio
