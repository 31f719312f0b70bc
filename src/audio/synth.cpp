#include "audio/synth.hpp"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>

namespace roomfall::audio {
namespace {

constexpr double d4_hertz = 293.6648;
// The share of a note's length over which what is left of it is faded out.
constexpr float release_share = 0.4F;

float smooth_ramp(float progress) {
    const float t = std::min(progress, 1.0F);
    return t * t * (3 - 2 * t);
}

// Samples are made this many at a time, none depending on its neighbour, so that the compiler can vectorise.
constexpr int block_length = 32;
using Block = std::array<float, block_length>;

// From -1 to 1, and the same whenever that sample is made.
float noise_at(std::int64_t sample) {
    std::uint32_t bits = static_cast<std::uint32_t>(sample) * 0x9e3779b1U;
    bits = (bits ^ bits >> 15) * 0x85ebca6bU;
    return static_cast<float>((bits ^ bits >> 13) >> 16) / 32768 - 1;
}

// The differences between neighbours leave out the rumble.
void add_hiss(const Note& note, std::int64_t elapsed_samples, Block& block) {
    const Partial hiss = note.timbre->hiss;
    const float step = std::exp(-1 / (hiss.decay * sample_rate));
    float level = note.level * hiss.level / 2 * std::pow(step, static_cast<float>(elapsed_samples));
    for (int i = 0; i < block_length; ++i, level *= step)
        block[i] += level * (noise_at(elapsed_samples + i) - noise_at(elapsed_samples + i - 1));
}

// A partial as a point that spirals in to the origin: a sample then costs a few products, and no sine.
class Spiral {
public:
    Spiral(const Note& note, Partial partial, std::int64_t elapsed_samples) {
        const double frequency = hertz(note.pitch) * partial.ratio;
        const auto rate = std::complex(-1.0 / partial.decay, 2 * std::numbers::pi * frequency) / double{sample_rate};
        const std::complex step = std::exp(rate);
        std::complex point = std::exp(rate * static_cast<double>(elapsed_samples)) * double{note.level * partial.level};
        for (int i = 0; i < block_length; ++i, point *= step) {
            x_[i] = static_cast<float>(point.real());
            y_[i] = static_cast<float>(point.imag());
        }
        leap_ = std::exp(rate * double{block_length});
    }

    void add_next(Block& block) {
        const float cos = leap_.real();
        const float sin = leap_.imag();
        for (int i = 0; i < block_length; ++i) {
            const float x = x_[i];
            const float y = y_[i];
            block[i] += y;
            x_[i] = x * cos - y * sin;
            y_[i] = x * sin + y * cos;
        }
    }

private:
    Block x_{};
    Block y_{};
    std::complex<float> leap_;
};

}  // namespace

double hertz(Pitch pitch) { return d4_hertz * std::exp2(pitch / 12.0); }

void add_note(const Note& note, std::span<float> samples, std::int64_t first) {
    const std::int64_t start = std::llround(note.start * sample_rate) - first;
    const std::int64_t end = std::llround(note.end() * sample_rate) - first;
    const std::int64_t from = std::max<std::int64_t>(start, 0);
    const std::int64_t to = std::min<std::int64_t>(end, std::ssize(samples));
    if (from >= to) return;

    const float attack_step = 1 / (note.timbre->attack * sample_rate);
    const float release_step = 1 / (note.timbre->length * release_share * sample_rate);
    std::vector<Spiral> spirals;
    for (const Partial partial : note.timbre->partials) {
        if (partial.level > 0) spirals.emplace_back(note, partial, from - start);
    }
    for (std::int64_t at = from; at < to; at += block_length) {
        Block block{};
        for (Spiral& spiral : spirals) spiral.add_next(block);
        if (note.timbre->hiss.level > 0) add_hiss(note, at - start, block);
        const auto since_start = static_cast<int>(at - start);
        const auto until_end = static_cast<int>(end - at);
        const auto length = static_cast<int>(std::min<std::int64_t>(block_length, to - at));
        float* const out = samples.data() + at;
        for (int i = 0; i < length; ++i) {
            const float rise = static_cast<float>(since_start + i) * attack_step;
            const float fall = static_cast<float>(until_end - i) * release_step;
            out[i] += block[i] * smooth_ramp(std::min(rise, fall));
        }
    }
}

std::vector<std::int16_t> to_pcm(std::span<const float> samples) {
    std::vector<std::int16_t> pcm(samples.size());
    std::transform(samples.begin(), samples.end(), pcm.begin(),
                   [](float sample) { return static_cast<std::int16_t>(std::clamp(sample, -1.0F, 1.0F) * 32767); });
    return pcm;
}

}  // namespace roomfall::audio
