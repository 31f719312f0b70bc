#pragma once

#include <algorithm>

#include "core/rules.hpp"

namespace roomfall::app {

// Turns the platform's time into ticks. They fall at the same moments whatever the frame rate.
class TickClock {
public:
    // Whether a tick is due by `time`. If so, it is counted.
    bool take(double time) {
        if (time - passed() > longest_stall) restart(time - tick_seconds);
        if (passed() + tick_seconds > time + rounding) return false;
        ++ticks_;
        return true;
    }
    // The moment of the last tick.
    double passed() const { return start_ + static_cast<double>(ticks_) * tick_seconds; }

    // While time stands still: the part of a tick that had passed is kept, so that a paused fade stays as it is.
    void hold(double time) { restart(time - fraction_ * tick_seconds); }
    // How much of the next tick has passed by `time`.
    float fraction(double time) {
        fraction_ = std::clamp((time - passed()) / tick_seconds, 0.0, 0.999);
        return static_cast<float>(fraction_);
    }

private:
    static constexpr double tick_seconds = 1.0 / ticks_per_second;
    // A longer one is skipped, not caught up with: the player could not steer in it.
    static constexpr double longest_stall = 0.25;
    static constexpr double rounding = 1e-7;

    void restart(double time) {
        start_ = time;
        ticks_ = 0;
    }

    double start_ = 0;
    Tick ticks_ = 0;
    double fraction_ = 0;
};

}  // namespace roomfall::app
