#include "audio/composer.hpp"

#include <algorithm>

namespace roomfall::audio {
namespace {

using formats::Pattern;
using formats::pattern_steps;

constexpr int section_bars = 8;
constexpr int degrees_in_an_octave = 7;
constexpr Pitch octave = 12;

// In the order of formats::Scale.
constexpr std::array<std::array<Pitch, degrees_in_an_octave>, 5> scales{{{0, 2, 4, 5, 7, 9, 11},
                                                                         {0, 2, 4, 6, 7, 9, 11},
                                                                         {0, 2, 4, 5, 7, 9, 10},
                                                                         {0, 2, 3, 5, 7, 9, 10},
                                                                         {0, 2, 3, 5, 7, 8, 10}}};

// In the order of formats::Instrument. Each starts softly enough not to be taken for a cue.
constexpr std::array<Timbre, 6> instruments{{
    {0.015F, 1.5F, {{{1, 1, 0.55F}, {2, 0.22F, 0.3F}, {3, 0.06F, 0.18F}}}},
    {0.006F, 0.8F, {{{1, 1, 0.26F}, {2, 0.5F, 0.16F}, {3, 0.3F, 0.1F}, {4, 0.16F, 0.06F}}}},
    {0.06F, 0.7F, {{{1, 0.85F, 0.9F}, {2, 0.16F, 0.6F}, {3, 0.06F, 0.4F}}}},
    {0.03F, 0.55F, {{{1, 0.7F, 0.6F}, {1.004F, 0.25F, 0.6F}, {3, 0.24F, 0.35F}, {5, 0.09F, 0.2F}}}},
    {0.008F, 1.8F, {{{1, 0.9F, 0.6F}, {2.004F, 0.2F, 0.45F}, {4, 0.08F, 0.2F}}}},
    {0.005F, 0.6F, {{{1, 1.2F, 0.2F}, {4, 0.25F, 0.04F}}}},
}};

// The second partial beats slowly against the first.
constexpr Timbre pad{0.7F, 3.4F, {{{1, 0.72F, 6}, {1.003F, 0.28F, 6}, {2, 0.16F, 4}}}};
// Its overtones let small speakers, which cannot play the note itself, suggest it.
constexpr Timbre bass{0.01F, 0.5F, {{{1, 1, 0.32F}, {2, 0.5F, 0.2F}, {3, 0.22F, 0.12F}}}};
constexpr Timbre kick{0.003F, 0.24F, {{{1, 1, 0.08F}, {1.9F, 0.6F, 0.028F}, {3.4F, 0.3F, 0.012F}}}};
constexpr Timbre snare{0.002F, 0.2F, {{{1, 0.6F, 0.035F}, {1.7F, 0.3F, 0.025F}}}, {1, 0.8F, 0.05F}};
constexpr Timbre hat{0.002F, 0.08F, {}, {1, 1, 0.016F}};
constexpr Timbre icicle{0.02F, 2.2F, {{{1, 0.7F, 0.8F}, {1.005F, 0.3F, 0.9F}}}};

// Into the octave round middle C.
constexpr Pitch near_middle(Pitch pitch) { return (pitch + 6 + 10 * octave) % octave - 6; }
constexpr Pitch from_d(int semitones_above_c) { return near_middle(semitones_above_c - 2); }

// Calls visit(step, digit) for each note of a pattern.
template <typename Visit>
void for_each_note(std::string_view pattern, const Visit& visit) {
    for (int step = 0; step < std::ssize(pattern); ++step) {
        if (pattern[step] != '.') visit(step, pattern[step] - '0');
    }
}

char digit_near(int degree) { return static_cast<char>('0' + std::clamp(degree, 1, 9)); }

bool in_chord(int degree, int root) {
    const int above = (degree - root + 10 * degrees_in_an_octave) % degrees_in_an_octave;
    return above == 0 || above == 2 || above == 4;
}

}  // namespace

// A minor scale has the five notes of the major one that is three semitones higher.
Pitch cue_shift(const formats::Tune& tune) { return from_d(tune.key + (tune.scale >= formats::Scale::Dorian ? 3 : 0)); }

double Composer::time_of(int step) const {
    const double late = step % 2 == 1 ? tune_.swing / 100.0 : 0;
    return (bar_ * pattern_steps + step + late) * 15 / tune_.tempo;
}

Pitch Composer::pitch_of(int degree) const {
    const int within = (degree + 10 * degrees_in_an_octave) % degrees_in_an_octave;
    return from_d(tune_.key) + (degree - within) / degrees_in_an_octave * octave +
           scales[static_cast<int>(tune_.scale)][within];
}

int Composer::root() const {
    return section_.progression[bar_ / section_.bars_a_chord % formats::chords_in_a_progression] - '1';
}

void Composer::write_bar(std::vector<PannedNote>& notes) {
    if (bar_ % section_bars == 0) plan_section();
    if (bar_ % 2 == 0) plan_phrase();
    write_chords(notes);
    write_figures(notes);
    write_melody(notes);
    write_drums(notes);
    ++bar_;
}

// The first theme opens the piece and comes back in every seventh section, so that there is something to know it by.
void Composer::plan_section() {
    const auto any_of = [&](const std::vector<Pattern>& all) { return all[rng_.below(static_cast<int>(all.size()))]; };
    const int number = bar_ / section_bars;
    const int in_form = number % 7;
    const Pattern theme = in_form == 0                   ? tune_.themes.front()
                          : in_form == 2 || in_form == 6 ? improvised()
                          : in_form == 4                 ? Pattern()
                                                         : tune_.themes[(number + 1) / 2 % tune_.themes.size()];
    section_ = {.progression = in_form == 0 ? tune_.progressions.front() : any_of(tune_.progressions),
                .theme = theme,
                .voice = in_form == 0 || rng_.below(3) != 0 ? tune_.lead : tune_.second,
                .bars_a_chord = in_form == 4 || (in_form != 0 && rng_.below(4) == 0) ? 2 : 1,
                .drums = in_form != 4};
}

Pattern Composer::improvised() {
    Pattern phrase(pattern_steps, '.');
    int degree = 3 + rng_.below(4);
    for (int step = rng_.below(3); step < pattern_steps - 2; step += std::array{1, 1, 2, 2, 2, 3, 4}[rng_.below(7)]) {
        phrase[step] = digit_near(degree);
        degree = std::clamp(degree + std::array{-2, -1, -1, 1, 1, 2}[rng_.below(6)], 1, 9);
    }
    return phrase;
}

// From that step on, some notes move by a degree, some go, and some gain a passing note.
Pattern Composer::varied(Pattern phrase, std::size_t from) {
    const int way = rng_.below(2) == 0 ? -1 : 1;
    for (std::size_t step = from; step + 1 < phrase.size(); ++step) {
        if (phrase[step] == '.') continue;
        const int degree = phrase[step] - '0';
        const int change = rng_.below(6);
        if (change < 3) phrase[step] = digit_near(degree + way * (1 + change / 2));
        if (change == 3) phrase[step] = '.';
        if (change == 4 && phrase[step + 1] == '.') phrase[++step] = digit_near(degree - way);
    }
    return phrase;
}

// A call, an answer, the call again, and a close that leaves a breath before the next section.
void Composer::plan_phrase() {
    const int in_section = bar_ % section_bars / 2;
    phrase_ = in_section == 0 ? section_.theme : varied(section_.theme, in_section == 2 ? 11 : 3);
    if (in_section == 3 && !phrase_.empty()) phrase_.replace(8, 8, "1.......");
}

void Composer::write_chords(std::vector<PannedNote>& notes) const {
    for (const int voice : {0, 1, 2}) {
        const Pitch pitch = near_middle(pitch_of(root() + 2 * voice)) - (voice == 0 ? octave : 0);
        notes.push_back({{&pad, time_of(0), pitch, 0.026F}, std::array{0.F, -0.6F, 0.6F}[voice]});
    }
    // A heartbeat, under a fifth that trembles.
    for (const int step : {0, 2, 8, 10})
        notes.push_back({{&kick, time_of(step), -26, step % 4 == 0 ? 0.1F : 0.07F}, 0, Layer::Danger});
    for (int step = 0; step < pattern_steps; ++step)
        notes.push_back(
            {{&instruments.back(), time_of(step), pitch_of(4), step % 2 == 0 ? 0.022F : 0.014F}, 0, Layer::Danger});
}

void Composer::write_figures(std::vector<PannedNote>& notes) {
    const Pitch lowered = near_middle(pitch_of(root()) + 3) - 3 - octave - pitch_of(root());
    for_each_note(section_.drums ? tune_.bass : "1.......5.......", [&](int step, int degree) {
        notes.push_back({{&bass, time_of(step), pitch_of(root() + degree - 1) + lowered, 0.075F}, 0, Layer::Bass});
    });
    const Timbre& second = instruments[static_cast<int>(tune_.second)];
    for_each_note(tune_.arpeggio, [&](int step, int degree) {
        const Pitch pitch = pitch_of(root() + degree - 1) + lowered + octave;
        notes.push_back({{&second, time_of(step), pitch, 0.022F},
                         step % 4 < 2 ? -0.7F : 0.7F,
                         section_.drums ? Layer::Arpeggio : Layer::Melody});
    });
    for (int step = 0; step < pattern_steps; step += 3 + rng_.below(3)) {
        const Pitch pitch = near_middle(pitch_of(root() + 2 * rng_.below(3))) + octave * (1 + rng_.below(2));
        notes.push_back({{&icicle, time_of(step), pitch, 0.035F}, step % 2 == 0 ? -0.6F : 0.6F, Layer::Frost});
    }
}

// A note on a strong beat is moved to one of the chord's.
void Composer::write_melody(std::vector<PannedNote>& notes) {
    if (phrase_.empty()) return;
    const Timbre& voice = instruments[static_cast<int>(section_.voice)];
    const std::size_t half = pattern_steps / 2;
    for_each_note(std::string_view(phrase_).substr(bar_ % 2 * half, half), [&](int eighth, int digit) {
        int degree = digit - 1;
        if (eighth % 4 == 0 && !in_chord(degree, root())) degree += in_chord(degree - 1, root()) ? -1 : 1;
        const float level = (eighth % 2 == 0 ? 0.062F : 0.05F) + 0.004F * static_cast<float>(rng_.below(3));
        const Pitch pitch = pitch_of(degree) + (from_d(tune_.key) < 0 ? octave : 0);
        notes.push_back({{&voice, time_of(2 * eighth), pitch, level}, -0.15F, Layer::Melody});
        // An echo from the other side gives a sense of space for far less than a reverb costs.
        notes.push_back({{&voice, time_of(2 * eighth + 3), pitch, level / 4}, 0.8F, Layer::Melody});
        notes.push_back({{&voice, time_of(2 * eighth), pitch + octave, level / 4}, 0.3F, Layer::Drive});
    });
}

void Composer::write_drums(std::vector<PannedNote>& notes) {
    if (!section_.drums) return;
    const auto play = [&](std::string_view pattern, const Timbre& drum, Pitch pitch, float level, float pan,
                          Layer layer) {
        for_each_note(pattern, [&](int step, int strength) {
            notes.push_back(
                {{&drum, time_of(step), pitch, level * static_cast<float>(strength - rng_.below(2) + 1) / 10},
                 pan,
                 layer});
        });
    };
    play(tune_.kick, kick, -28, 0.14F, 0, Layer::Pulse);
    play(tune_.hat, hat, 0, 0.045F, 0.35F, Layer::Pulse);
    Pattern snares = tune_.snare;
    if (bar_ % section_bars == section_bars - 1)
        snares.replace(12, 4, std::array{"7.57", "4567", "8..6"}[rng_.below(3)]);
    play(snares, snare, -7, 0.09F, -0.15F, Layer::Beat);
    play(".3.4.3.5.3.4.3.6", hat, 0, 0.04F, -0.4F, Layer::Drive);
}

}  // namespace roomfall::audio
