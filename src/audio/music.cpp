#include "audio/music.hpp"

#include <algorithm>
#include <cmath>

namespace roomfall::audio {

std::vector<float> Music::next(int frames) {
    const double end = static_cast<double>(played_frames_ + frames) / sample_rate;
    while (composer_.written() < end) composer_.write_bar(notes_);

    std::vector<float> stereo(2 * static_cast<std::size_t>(frames));
    std::vector<float> mono;
    for (const auto& [note, pan] : notes_) {
        if (note.start >= end) continue;
        mono.assign(frames, 0);
        add_note(note, mono, played_frames_);
        const float left = std::sqrt((1 - pan) / 2);
        const float right = std::sqrt((1 + pan) / 2);
        for (std::size_t i = 0; i < mono.size(); ++i) {
            stereo[2 * i] += left * mono[i];
            stereo[2 * i + 1] += right * mono[i];
        }
    }
    std::erase_if(notes_, [&](const PannedNote& panned) { return panned.note.end() <= end; });
    played_frames_ += frames;
    return stereo;
}

}  // namespace roomfall::audio
