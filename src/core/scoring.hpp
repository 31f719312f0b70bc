#pragma once

#include "core/erasure.hpp"

// What the scorings `arcade` and `modern` pay beyond wave_points(). The other scorings pay none of it.
namespace roomfall {

// What was notable about a wave, beyond its size.
struct Flair {
    Spin spin = Spin::None;
    int combo = 0;  // The pieces in a row that have erased, with this one. 0 in a chain's later waves.
    bool back_to_back = false;
    bool emptied = false;  // It left no cube in the room.

    friend bool operator==(Flair, Flair) = default;
};

constexpr bool pays_for_flair(Scoring scoring) { return scoring == Scoring::Arcade || scoring == Scoring::Modern; }
// On top of `points`, which are the wave's own.
Score flair_points(Flair flair, WaveSize wave, Score points, Scoring scoring);
// For a spin that erases nothing.
Score spin_points(Spin spin, int speed, Scoring scoring);

enum class Descent : std::uint8_t { Soft, Hard };
// For layers lower than the piece has been.
constexpr Score drop_points(Descent descent, int layers, Scoring scoring) {
    return scoring != Scoring::Modern ? 0 : descent == Descent::Hard ? 2 * layers : layers;
}

}  // namespace roomfall
