#pragma once

#include <optional>
#include <vector>

#include "core/game.hpp"

namespace roomfall::audio {

// In rising order of importance: when too much happens at once, the later ones are heard.
enum class Sound : std::uint8_t {
    Move,  // Step 0 is down, 1 along z and 2 along x.
    Turn,  // The step is Turn::index().
    Refusal,
    MenuMove,
    Hold,
    Landing,
    Drop,       // The step grows with the fall.
    Confirm,    // In a menu.
    Countdown,  // Step 0 counts; step 1 says go.
    Warning,    // The stack nears the top, or holed layers are coming.
    Erasure,    // The step is the number of units, less one.
    Cross,
    Plane,  // The step is the number of planes, less one.
    Chain,  // The step is the wave, less two.
    Spin,
    Combo,  // The step is the number of pieces, less two.
    SpeedUp,
    Charged,
    Freeze,
    Emptied,
    StepDone,  // Of a lesson, or the whole of a game that is won.
    Medal,     // The step is 0 for bronze, 1 for silver and 2 for gold.
    NewBest,
    Loss,
};
inline constexpr int sound_count = static_cast<int>(Sound::Loss) + 1;

// A point in the room, in cubes from its low corner.
struct Place {
    float x = 0;
    float y = 0;
    float z = 0;

    friend bool operator==(Place, Place) = default;
};

struct Cue {
    Sound sound = Sound::Move;
    int step = 0;                // Which variant. One past the last sounds as the last.
    std::optional<Place> place;  // None for straight ahead.

    friend bool operator==(const Cue&, const Cue&) = default;
};

// How `events` sound. `game` has just reported them.
std::vector<Cue> cues_for(const Events& events, const Game& game);

}  // namespace roomfall::audio
