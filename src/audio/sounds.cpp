#include "audio/sounds.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace roomfall::audio {
namespace {

// What is heard most often is shortest and dullest; only rewards ring.
constexpr Timbre tap{0.004F, 0.07F, {{{1, 1, 0.018F}, {2, 0.2F, 0.01F}, {4, 0.05F, 0.005F}}}};
constexpr Timbre wood{0.004F, 0.2F, {{{1, 1, 0.05F}, {2, 0.1F, 0.03F}, {4, 0.12F, 0.012F}}}};
// Its overtones let small speakers, which cannot play the note itself, suggest it.
constexpr Timbre thud{0.005F, 0.3F, {{{1, 1, 0.07F}, {2, 0.55F, 0.045F}, {3, 0.3F, 0.03F}, {5, 0.12F, 0.012F}}}};
constexpr Timbre bell{0.005F, 0.9F, {{{1, 1, 0.24F}, {2, 0.25F, 0.14F}, {3, 0.08F, 0.08F}, {4, 0.04F, 0.04F}}}};
constexpr Timbre glass{0.008F, 0.7F, {{{1, 0.7F, 0.2F}, {1.004F, 0.3F, 0.25F}, {3, 0.06F, 0.05F}}}};
constexpr Timbre flute{0.035F, 0.35F, {{{1, 1, 0.25F}, {2, 0.2F, 0.2F}, {3, 0.1F, 0.15F}}}};
constexpr Timbre glow{0.06F, 1.4F, {{{1, 1, 0.55F}, {2, 0.35F, 0.4F}, {3, 0.12F, 0.3F}}}};

class Phrase {
public:
    // Degrees of the scale, one after another and `spacing` seconds apart.
    Phrase& add(const Timbre& timbre, float level, const std::vector<int>& degrees, double spacing = 0,
                double start = 0) {
        for (const int degree : degrees) {
            notes_.push_back({&timbre, start, scale(degree), level});
            start += spacing;
        }
        return *this;
    }

    std::vector<Note> notes() { return std::move(notes_); }

private:
    std::vector<Note> notes_;
};

// The first `count` notes of the home chord, rising.
std::vector<int> arpeggio(int count) {
    constexpr std::array degrees{3, 5, 7, 8, 10, 12, 13};
    return {degrees.begin(), degrees.begin() + count};
}

// Each axis has its own two notes, rising one way and falling the other.
std::vector<int> turn_degrees(Turn turn) {
    const int low = 3 + static_cast<int>(turn.axis);
    return turn.sense == Sense::Anticlockwise ? std::vector{low, low + 2} : std::vector{low + 2, low};
}

}  // namespace

int step_count(Sound sound) {
    switch (sound) {
        case Sound::Countdown: return 2;
        case Sound::Move:
        case Sound::Medal:
        case Sound::Plane: return 3;
        case Sound::Drop: return 4;
        case Sound::Erasure: return 5;
        case Sound::Turn:
        case Sound::Combo:
        case Sound::Chain: return 6;
        default: return 1;
    }
}

std::vector<Note> notes_of(Sound sound, int step) {
    assert(step >= 0 && step < step_count(sound));
    const auto weight = static_cast<float>(step);
    Phrase phrase;
    switch (sound) {
        case Sound::Move: phrase.add(tap, step == 0 ? 0.06F : 0.11F, {std::array{0, 2, 3}[step]}); break;
        case Sound::Turn: phrase.add(tap, 0.11F, turn_degrees(all_turns[step]), 0.04); break;
        case Sound::Refusal: phrase.add(tap, 0.14F, {-1, -2}, 0.06); break;
        case Sound::MenuMove: phrase.add(tap, 0.1F, {7}); break;
        case Sound::Hold: phrase.add(wood, 0.12F, {5, 0, 3}, 0.05); break;
        case Sound::Landing: phrase.add(thud, 0.13F, {-2}); break;
        case Sound::Drop:
            phrase.add(thud, 0.16F + 0.025F * weight, {-4 - step}).add(wood, 0.04F + 0.015F * weight, {0});
            break;
        case Sound::Confirm: phrase.add(wood, 0.14F, {5, 8}, 0.07); break;
        case Sound::Countdown: phrase.add(step == 0 ? wood : bell, 0.16F, {step == 0 ? 3 : 5}); break;
        case Sound::Warning: phrase.add(flute, 0.11F, {-1, -1}, 0.3); break;
        case Sound::Erasure: phrase.add(bell, 0.13F, arpeggio(2 + step), 0.06, 0.03); break;
        case Sound::Cross:  // One line rises and one falls, and they meet.
            phrase.add(bell, 0.12F, {3, 5, 7, 8}, 0.08, 0.03).add(glass, 0.07F, {13, 12, 10}, 0.08, 0.03);
            break;
        case Sound::Plane: phrase.add(glow, 0.07F, {-5, -2, 2}).add(bell, 0.1F, arpeggio(5 + step), 0.07, 0.03); break;
        case Sound::Chain: phrase.add(glass, 0.11F, {6 + step, 7 + step, 9 + step}, 0.055, 0.1); break;
        case Sound::Spin: phrase.add(wood, 0.11F, {5, 8, 5, 10}, 0.035); break;
        case Sound::Combo: phrase.add(wood, 0.12F, {2 + step, 4 + step}, 0.06); break;
        case Sound::Charged: phrase.add(glass, 0.1F, {8, 10, 13}, 0.11, 0.15); break;
        case Sound::Freeze:  // It falls, and comes to a stop.
            phrase.add(glass, 0.09F, {13, 12, 10, 8, 7}, 0.06).add(glow, 0.08F, {-2, 3}, 0, 0.3);
            break;
        case Sound::SpeedUp: phrase.add(wood, 0.11F, {0, 1, 2, 3, 4, 5}, 0.05).add(flute, 0.08F, {5}, 0, 0.28); break;
        case Sound::Emptied:
            phrase.add(glass, 0.08F, {5, 7, 8, 10, 12, 13}, 0.05).add(glow, 0.06F, {0, 3, 5}, 0, 0.2);
            break;
        case Sound::Medal:
            phrase.add(bell, 0.11F, arpeggio(3 + step), 0.11, 0.3).add(glow, 0.04F + 0.015F * weight, {-2, 3}, 0, 0.55);
            break;
        case Sound::StepDone: phrase.add(bell, 0.14F, {7, 10}, 0.14); break;
        case Sound::NewBest:
            phrase.add(bell, 0.12F, {5, 7, 8, 7, 10}, 0.13).add(glow, 0.06F, {0, 2, 3}, 0, 0.52);
            break;
        case Sound::Loss: phrase.add(bell, 0.13F, {4, 2, 0}, 0.22).add(glow, 0.1F, {-1, -6}, 0, 0.66); break;
    }
    return phrase.notes();
}

std::vector<float> synthesise(Sound sound, int step) {
    const std::vector<Note> notes = notes_of(sound, step);
    double end = 0;
    for (const Note& note : notes) end = std::max(end, note.end());
    std::vector<float> samples(static_cast<std::size_t>(std::ceil(end * sample_rate)));
    for (const Note& note : notes) add_note(note, samples);
    return samples;
}

}  // namespace roomfall::audio
