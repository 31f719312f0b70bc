#include "audio/music.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace roomfall::audio {
namespace {

// A layer comes in at once and lingers, so that a short combo is heard. A Freeze stops all but its own.
float gain_after(float seconds, float gain, Layer layer, Mood mood) {
    constexpr float coming = 0.25F;
    constexpr float going = 2.5F;
    return std::clamp(gain + seconds / (plays(layer, mood) ? coming : mood.frozen ? -coming : -going), 0.F, 1.F);
}

}  // namespace

void Music::follow(const formats::Tune& tune, Mood mood) {
    mood_ = mood;
    next_tune_.reset();
    if (composer_ && composer_->tune() != tune) next_tune_ = tune;
    if (composer_) return;
    composer_.emplace(tune, seed_++);
    for (int layer = 0; layer < layer_count; ++layer) gains_[layer] = plays(static_cast<Layer>(layer), mood) ? 1 : 0;
}

std::vector<float> Music::next(int frames) {
    std::vector<float> stereo(2 * static_cast<std::size_t>(frames));
    if (!composer_) return stereo;
    const double end = static_cast<double>(played_frames_ + frames) / sample_rate;
    while (composer_->written() < end) composer_->write_bar(notes_);

    const std::array before = gains_;
    for (int layer = 0; layer < layer_count; ++layer)
        gains_[layer] = next_tune_ ? 0
                                   : gain_after(static_cast<float>(frames) / sample_rate, gains_[layer],
                                                static_cast<Layer>(layer), mood_);

    std::vector<float> mono;
    for (const auto& [note, pan, layer] : notes_) {
        const float first = before[static_cast<int>(layer)];
        const float last = gains_[static_cast<int>(layer)];
        if (note.start >= end || first + last == 0) continue;
        mono.assign(frames, 0);
        add_note(note, mono, played_frames_);
        const float left = std::sqrt((1 - pan) / 2);
        const float right = std::sqrt((1 + pan) / 2);
        const float slope = (last - first) / static_cast<float>(frames);
        for (int i = 0; i < frames; ++i) {
            const float sample = mono[i] * (first + slope * static_cast<float>(i));
            stereo[2 * i] += left * sample;
            stereo[2 * i + 1] += right * sample;
        }
    }
    std::erase_if(notes_, [&](const PannedNote& panned) { return panned.note.end() <= end; });
    played_frames_ += frames;
    if (const std::optional<formats::Tune> tune = std::exchange(next_tune_, std::nullopt)) {
        const Mood mood = mood_;
        *this = Music(seed_);
        follow(*tune, mood);
    }
    return stereo;
}

}  // namespace roomfall::audio
