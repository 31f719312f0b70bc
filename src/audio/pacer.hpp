#pragma once

#include <array>
#include <optional>
#include <vector>

#include "audio/cue.hpp"
#include "audio/synth.hpp"

namespace roomfall::audio {

struct PacedCue {
    Cue cue;
    float gain = 1;
};

// Keeps a flood of cues easy on the ear: of each sound only a frame's last is played, and quick repeats are softer.
class Pacer {
public:
    void add(const Cue& cue);
    // What to start now, the most important first. The others are forgotten: a late cue is worse than none.
    std::vector<PacedCue> take(Seconds now);

private:
    struct History {
        std::optional<Cue> waiting;
        Seconds last = -std::chrono::hours{1};
    };

    std::array<History, sound_count> sounds_;
};

}  // namespace roomfall::audio
