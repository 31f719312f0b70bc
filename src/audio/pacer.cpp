#include "audio/pacer.hpp"

#include <algorithm>
#include <utility>

namespace roomfall::audio {
namespace {

// A repeat that comes sooner than this is softer, in proportion, down to `softest`.
constexpr Seconds full_strength_gap{0.15};
constexpr double softest = 0.5;

// Any closer, and repeats would run together into a buzz or pile up.
Seconds least_gap(Sound sound) {
    if (sound == Sound::Refusal) return Seconds{0.2};
    return sound < Sound::Hold ? Seconds{0.03} : Seconds{0.08};
}

}  // namespace

void Pacer::add(const Cue& cue) { sounds_[static_cast<int>(cue.sound)].waiting = cue; }

std::vector<PacedCue> Pacer::take(Seconds now) {
    std::vector<PacedCue> due;
    for (auto history = sounds_.rbegin(); history != sounds_.rend(); ++history) {
        const std::optional<Cue> cue = std::exchange(history->waiting, std::nullopt);
        if (!cue) continue;
        const Seconds gap = now - history->last;
        const bool heard = gap >= least_gap(cue->sound);
        if (heard) due.push_back({*cue, static_cast<float>(std::clamp(gap / full_strength_gap, softest, 1.0))});
        // A key held against a wall knocks once, however long it is held.
        if (heard || cue->sound == Sound::Refusal) history->last = now;
    }
    return due;
}

}  // namespace roomfall::audio
