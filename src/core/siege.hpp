#pragma once

#include <utility>
#include <vector>

#include "core/event.hpp"

namespace roomfall {

// The holed layers that a wave is worth against a rival. `dug` says that it erased rubble.
int attack_of(const Erasure& erasure, int wave, bool dug);
// For planes, or the lines of a flat room.
constexpr int attack_of_layers(int layers) { return layers < 4 ? layers - 1 : layers; }

// One player's side of the holed layers that two send each other.
class Siege {
public:
    // From their announcement until layers may rise.
    static constexpr Tick warning_ticks = 3 * ticks_per_second;
    static constexpr int most_rising = 4;  // After one lock.

    void threaten(int layers, Tick now);
    // Any wave calls off one layer at least, the oldest first. What is left of its attack is sent.
    event::Answered answer(int attack);
    // The layers that rise now.
    int take_due(Tick now);
    int take_sent() { return std::exchange(sent_, 0); }

    int threatening() const { return static_cast<int>(due_at_.size()); }
    // Of those, the ones whose warning has run out.
    int due(Tick now) const;

    friend bool operator==(const Siege&, const Siege&) = default;

private:
    std::vector<Tick> due_at_;  // One for each layer, the oldest first.
    int sent_ = 0;
};

}  // namespace roomfall
