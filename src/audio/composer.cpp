#include "audio/composer.hpp"

#include <algorithm>

namespace roomfall::audio {
namespace {

constexpr double beat_seconds = 0.45;
constexpr int bar_beats = 16;
// A tune is played in three bars and leaves the fourth empty.
constexpr int verse_bars = 4;
constexpr int lowest_degree = 0;
constexpr int highest_degree = 8;

// It outlasts its bar, so that one chord melts into the next. The second partial beats slowly against the first.
constexpr Timbre pad{2.5F, 10, {{{1, 0.75F, 14}, {1.002F, 0.25F, 14}, {2, 0.16F, 8}, {3, 0.04F, 5}}}};
// It starts softly, so that it is not taken for a cue.
constexpr Timbre keys{0.025F, 2.6F, {{{1, 1, 0.8F}, {2, 0.18F, 0.45F}, {3, 0.05F, 0.25F}}}};

struct Chord {
    std::array<Pitch, 4> pitches;  // The bass first.
    std::array<int, 3> leads_to;   // Places in `chords`.
};

// None has a C sharp, which would rub against the cues' many Ds. No bass moves by a semitone,
// which would rumble while the two chords overlap.
constexpr std::array<Chord, 6> chords{{
    {{-12, -5, 2, 4}, {1, 2, 3}},   // D with a ninth
    {{-19, -7, -3, 4}, {0, 4, 3}},  // G major seventh
    {{-15, -5, 0, 4}, {1, 3, 4}},   // B minor seventh
    {{-10, -7, 0, 7}, {4, 5, 2}},   // E minor seventh
    {{-17, -5, 0, 2}, {0, 2, 1}},   // A suspended
    {{-20, -5, 0, 7}, {4, 2, 3}},   // D over F sharp
}};

}  // namespace

double Composer::written() const { return bar_ * bar_beats * beat_seconds; }

void Composer::write_bar(std::vector<PannedNote>& notes) {
    const int in_verse = bar_ % verse_bars;
    if (in_verse == 0) invent_tune();
    write_chord(notes);
    if (in_verse != verse_bars - 1) write_tune(notes);
    ++bar_;
}

void Composer::invent_tune() {
    constexpr std::array moves{-2, -1, -1, 1, 1, 2};
    constexpr std::array lengths{1, 2, 2, 2, 3, 4};
    tune_.clear();
    const int slowness = rng_.below(3);
    int degree = 2 + rng_.below(4);
    for (int beat = 2; beat < bar_beats - 2; beat += lengths[rng_.below(lengths.size())] + slowness) {
        tune_.push_back({beat, degree});
        const int move = moves[rng_.below(moves.size())];
        degree += degree + move < lowest_degree || degree + move > highest_degree ? -move : move;
    }
}

void Composer::write_chord(std::vector<PannedNote>& notes) {
    constexpr std::array pans{0.0F, -0.5F, 0.5F, -0.1F};
    const Chord& chord = chords[chord_];
    for (std::size_t voice = 0; voice < pans.size(); ++voice) {
        const double start = written() + static_cast<double>(voice) * beat_seconds / 2;
        notes.push_back({{&pad, start, chord.pitches[voice], voice == 0 ? 0.05F : 0.03F}, pans[voice]});
    }
    chord_ = chord.leads_to[rng_.below(static_cast<int>(chord.leads_to.size()))];
}

void Composer::write_tune(std::vector<PannedNote>& notes) {
    const int shift = rng_.below(3) - 1;
    for (const Step step : tune_) {
        if (rng_.below(6) == 0) continue;
        const float level = 0.048F + 0.007F * static_cast<float>(rng_.below(4));
        const float side = rng_.below(2) == 0 ? -1.0F : 1.0F;
        const double start = written() + step.beat * beat_seconds;
        const Pitch pitch = scale(step.degree + shift);
        notes.push_back({{&keys, start, pitch, level}, 0.3F * side});
        // An echo from the other side gives a sense of space for far less than a reverb costs.
        notes.push_back({{&keys, start + 1.5 * beat_seconds, pitch, level / 4}, -0.8F * side});
    }
}

}  // namespace roomfall::audio
