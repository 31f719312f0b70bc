#pragma once

#include <algorithm>
#include <deque>

#include "scene/maths.hpp"

namespace roomfall::app {

// The path of one finger. Places are in pixels, and times in seconds.
class TouchTrack {
public:
    TouchTrack(int finger, scene::vec2 at, double time, float pixels_a_point)
        : finger_(finger), start_{at, time}, point_(pixels_a_point), recent_{start_} {}

    // Returns the step.
    scene::vec2 move(scene::vec2 to, double time) {
        const scene::vec2 step = to - at();
        recent_.push_back({to, time});
        while (time - recent_.front().time > remembered_seconds && recent_.size() > 2) recent_.pop_front();
        strayed_ = strayed_ || glm::distance(to, start()) > slack_points * point_;
        return step;
    }

    int finger() const { return finger_; }
    scene::vec2 start() const { return start_.at; }
    scene::vec2 at() const { return recent_.back().at; }
    // It has gone too far to be a tap.
    bool strayed() const { return strayed_; }
    bool long_press(double now) const { return !strayed_ && now - start_.time >= long_press_seconds; }
    // In pixels a second, over its last moments.
    scene::vec2 velocity() const {
        const double seconds = std::max(recent_.back().time - recent_.front().time, 1.0 / 60);
        return (at() - recent_.front().at) / static_cast<float>(seconds);
    }

private:
    static constexpr float slack_points = 10;
    static constexpr double long_press_seconds = 0.4;
    static constexpr double remembered_seconds = 0.1;

    struct Sample {
        scene::vec2 at;
        double time;
    };

    int finger_;
    Sample start_;
    float point_;
    std::deque<Sample> recent_;
    bool strayed_ = false;
};

}  // namespace roomfall::app
