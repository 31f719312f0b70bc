#include "render/quality.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace roomfall::render {
namespace {

constexpr float fewest_rows = 360;  // Across the window's shorter side. With fewer, the aids cannot be read.

// In seconds.
constexpr double late = 1.0 / 45;
constexpr double affordable = 0.012;
constexpr double affordable_with_effects = 0.010;  // They are not worth any risk to the frame rate.
constexpr double judged_span = 0.5;                // Judged at once, by its median, so that a hitch counts for nothing.
constexpr double longest_wait = 32;
constexpr std::size_t fewest_intervals = 5;
constexpr int warming_frames = 3;  // The first ones compile shaders.

}  // namespace

Detail QualityGovernor::detail() const { return levels[level_].detail; }

void QualityGovernor::fit(scene::ivec2 window) {
    if (std::exchange(window_, window) == window) return;
    const auto rows = static_cast<float>(std::min(window.x, window.y));
    lowest_level_ = std::ssize(levels) - 1;
    while (lowest_level_ > first_level && rows * levels[lowest_level_].detail.resolution < fewest_rows) --lowest_level_;
    move_to(std::min(level_, lowest_level_));
}

void QualityGovernor::note_interval(double seconds) {
    clock_ += seconds;
    if (frames_ < warming_frames) {
        if (++frames_ == warming_frames) purpose_ = Purpose::Rise;
        return;
    }
    intervals_.push_back(seconds);
    if (intervals_.size() < fewest_intervals ||
        std::accumulate(intervals_.begin(), intervals_.end(), 0.0) < judged_span)
        return;
    const auto median = intervals_.begin() + std::ssize(intervals_) / 2;
    std::nth_element(intervals_.begin(), median, intervals_.end());
    if (*median > late && level_ < lowest_level_ && clock_ >= next_fall_) {
        purpose_ = Purpose::Fall;
        late_interval_ = *median;
    } else if (level_ > 0 && clock_ >= std::max(next_rise_, no_rise_before_)) {
        purpose_ = Purpose::Rise;
    }
    intervals_.clear();
}

void QualityGovernor::note_timing(double seconds) {
    const int before = level_;
    const Purpose purpose = std::exchange(purpose_, Purpose::None);
    if (purpose == Purpose::Rise) consider_rise(seconds);
    if (purpose == Purpose::Fall) consider_fall(seconds);
    if (level_ != before) return;
    // A timed frame is a slow one, so they grow rare while nothing changes.
    (purpose == Purpose::Rise ? next_rise_ : next_fall_) = clock_ + (purpose == Purpose::Rise ? wait_ : shortest_wait);
    wait_ = std::min(2 * wait_, longest_wait);
}

double QualityGovernor::predicted(int level, double seconds_now) const {
    return seconds_now * levels[level].cost / levels[level_].cost;
}

void QualityGovernor::consider_rise(double seconds) {
    for (int level = 0; level < level_; ++level) {
        if (predicted(level, seconds) <= (levels[level].detail.effects ? affordable_with_effects : affordable))
            return move_to(level);
    }
}

void QualityGovernor::consider_fall(double seconds) {
    // Otherwise something else is the cause, such as a phone that saves power at 30 frames a second.
    const bool to_blame = seconds > late_interval_ / 3;
    if (!to_blame) return;
    int level = std::min(level_ + 1, lowest_level_);
    while (level < lowest_level_ && predicted(level, std::min(seconds, late_interval_)) > affordable) ++level;
    move_to(level);
    no_rise_before_ = clock_ + std::exchange(patience_, 4 * patience_);
}

void QualityGovernor::move_to(int level) {
    level_ = level;
    intervals_.clear();
    wait_ = shortest_wait;
    next_rise_ = clock_ + shortest_wait;
}

}  // namespace roomfall::render
