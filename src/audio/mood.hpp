#pragma once

#include "core/game.hpp"

namespace roomfall::audio {

// What the music follows of a game.
struct Mood {
    float energy = 0;  // From 0 to 1: the speed, or how near the end is.
    int combo = 0;
    bool danger = false;
    bool frozen = false;
};

// The parts of the music, which come and go by themselves.
enum class Layer : std::uint8_t { Chords, Bass, Melody, Pulse, Beat, Arpeggio, Drive, Danger, Frost };
inline constexpr int layer_count = static_cast<int>(Layer::Frost) + 1;

bool plays(Layer layer, Mood mood);
Mood mood_of(const Game& game, bool danger);

}  // namespace roomfall::audio
