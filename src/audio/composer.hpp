#pragma once

#include <vector>

#include "audio/mood.hpp"
#include "audio/synth.hpp"
#include "core/rng.hpp"
#include "formats/tune.hpp"

namespace roomfall::audio {

struct PannedNote {
    Note note;
    float pan = 0;  // From -1, at the left, to 1.
    Layer layer = Layer::Chords;
};

// The semitones by which the cues' five notes must move to lie in the tune's scale.
Pitch cue_shift(const formats::Tune& tune);

// Writes a piece without end from a tune, in sections of eight bars. Its themes are stated, answered, varied and left
// for improvised ones, and the drums rest now and then. It writes every layer, whether or not that is heard.
class Composer {
public:
    Composer(formats::Tune tune, std::uint64_t seed) : tune_(std::move(tune)), rng_(seed, Stream::Effects) {}

    const formats::Tune& tune() const { return tune_; }
    // When the next bar starts, in seconds.
    double written() const { return time_of(0); }
    void write_bar(std::vector<PannedNote>& notes);

private:
    struct Section {
        formats::Pattern progression;
        formats::Pattern theme;  // Empty for no melody.
        formats::Instrument voice = formats::Instrument::Keys;
        int bars_a_chord = 1;
        bool drums = true;
    };

    void plan_section();
    formats::Pattern improvised();
    formats::Pattern varied(formats::Pattern phrase, std::size_t from);
    void plan_phrase();

    double time_of(int step) const;
    // Degrees count from 0, at the key's note.
    Pitch pitch_of(int degree) const;
    int root() const;
    void write_chords(std::vector<PannedNote>& notes) const;
    void write_figures(std::vector<PannedNote>& notes);
    void write_melody(std::vector<PannedNote>& notes);
    void write_drums(std::vector<PannedNote>& notes);

    formats::Tune tune_;
    Rng rng_;
    int bar_ = 0;
    Section section_;
    formats::Pattern phrase_;  // Two bars.
};

}  // namespace roomfall::audio
