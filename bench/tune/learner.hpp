#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>

#include "bot/model.hpp"
#include "lesson.hpp"

namespace roomfall::tune {

struct Example {
    Grid grid;
    double risk = 0;  // In doublings.
};

// Moves a model's weights toward examples. The model is kept up to date, so that the bot plays by what is learnt.
class Learner {
public:
    virtual ~Learner() = default;

    // The examples are what different placements of one piece leave. The differences between them decide moves,
    // and so count for more than the level that they share.
    // `progress` runs from 0 to 1 over the lesson, and the steps shrink with it.
    virtual void learn(const std::vector<Example>& rivals, bot::Reach reach, double progress) = 0;
    // After the last.
    virtual void finish() {}
};

// Each starts from the model's weights. The model and the lesson must outlive it.
std::unique_ptr<Learner> net_learner(bot::Model& model, const Lesson& lesson);
std::unique_ptr<Learner> surface_learner(bot::Model& model, const Lesson& lesson);

inline bot::Weight to_weight(double value) {
    constexpr double most = std::numeric_limits<bot::Weight>::max();
    return static_cast<bot::Weight>(std::clamp(value, -most, most) + std::copysign(0.5, value));
}

}  // namespace roomfall::tune
