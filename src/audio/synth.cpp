#include "audio/synth.hpp"

#include <algorithm>
#include <cmath>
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

// A note's partials as points that spiral in to the origin: a sample then costs a few products, and no sine.
class Spirals {
public:
    Spirals(const Note& note, std::int64_t elapsed_samples) {
        const auto elapsed = static_cast<double>(elapsed_samples);
        for (int i = 0; i < count; ++i) {
            const Partial partial = note.timbre->partials[i];
            const double angle = 2 * std::numbers::pi * hertz(note.pitch) * partial.ratio / sample_rate;
            if (angle >= std::numbers::pi) continue;  // Too high for the sample rate: it would sound as a false note.
            const double shrink = std::exp(-1.0 / (partial.decay * sample_rate));
            const double radius = note.level * partial.level * std::pow(shrink, elapsed);
            x_[i] = static_cast<float>(radius * std::cos(angle * elapsed));
            y_[i] = static_cast<float>(radius * std::sin(angle * elapsed));
            cos_[i] = static_cast<float>(shrink * std::cos(angle));
            sin_[i] = static_cast<float>(shrink * std::sin(angle));
        }
    }

    float next() {
        const float sample = (y_[0] + y_[1]) + (y_[2] + y_[3]);
        for (int i = 0; i < count; ++i) {
            const float x = x_[i];
            x_[i] = x * cos_[i] - y_[i] * sin_[i];
            y_[i] = x * sin_[i] + y_[i] * cos_[i];
        }
        return sample;
    }

private:
    static constexpr int count = std::tuple_size_v<decltype(Timbre::partials)>;
    std::array<float, count> x_{};
    std::array<float, count> y_{};
    std::array<float, count> cos_{};
    std::array<float, count> sin_{};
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
    Spirals spirals(note, from - start);
    for (std::int64_t i = from; i < to; ++i) {
        const float rise = static_cast<float>(i - start) * attack_step;
        const float fall = static_cast<float>(end - i) * release_step;
        samples[static_cast<std::size_t>(i)] += spirals.next() * smooth_ramp(std::min(rise, fall));
    }
}

std::vector<std::int16_t> to_pcm(std::span<const float> samples) {
    std::vector<std::int16_t> pcm(samples.size());
    std::transform(samples.begin(), samples.end(), pcm.begin(),
                   [](float sample) { return static_cast<std::int16_t>(std::clamp(sample, -1.0F, 1.0F) * 32767); });
    return pcm;
}

}  // namespace roomfall::audio
