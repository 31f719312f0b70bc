// The few features that every position has are fitted by least squares over the latest examples.
// The thousands of patterns then take small steps toward what those leave unexplained.

#include <numeric>

#include "bot/model_library.hpp"
#include "bot/outcome.hpp"
#include "bot/surface.hpp"
#include "learner.hpp"

namespace roomfall::tune {
namespace {

namespace feature = bot::feature;

constexpr int fitted = feature::pattern;
constexpr int examples_per_fit = 100;
constexpr double ridge = 10;  // Holds a rare feature's weight near zero.
constexpr double pattern_rate = 0.1;
constexpr double pattern_decay = 0.005;

// These counts grow without limit in rooms larger than the lesson's, so a wrong sign that does no harm there would be
// ruinous.
struct Bound {
    int feature = 0;
    double least = 0;
};
constexpr std::array<Bound, 6> least_weights{{{feature::height, 0.01},
                                              {feature::spread, 0.008},
                                              {feature::buried, 0},
                                              {feature::cliff, 0},
                                              {feature::well, 0},
                                              {feature::spoilt_unit, 0}}};
constexpr double pin = 1e13;  // Holds a weight at its bound.

int mirrored(int pair) { return pair % feature::step_kinds * feature::step_kinds + pair / feature::step_kinds; }
int unmirrored(int pair) { return std::min(pair, mirrored(pair)); }

// The feature whose weight this one shares, because it is a mirror image or a quarter turn of it.
int twin_of(int index, const Rules& rules) {
    const bool one_deep = rules.size.one_deep();
    const bool axes_alike = !one_deep && rules.live.kill.x == rules.live.kill.z;
    if (index < feature::steps_along) return index;
    if (index < feature::pattern) {
        const bool along = index < feature::steps_across || axes_alike;
        const int pair = (index - feature::steps_along) % feature::step_pairs;
        return (along ? feature::steps_along : feature::steps_across) + unmirrored(pair);
    }
    int along = (index - feature::pattern) / feature::step_pairs;
    int across = (index - feature::pattern) % feature::step_pairs;
    if (one_deep) {  // Both pairs lie along x, and are mirrored together.
        return std::min(index, feature::pattern + mirrored(along) * feature::step_pairs + mirrored(across));
    }
    along = unmirrored(along);
    across = unmirrored(across);
    if (axes_alike && across < along) std::swap(along, across);
    return feature::pattern + along * feature::step_pairs + across;
}

// Solves matrix * x = values by Cholesky's method, for a symmetric, positive definite matrix.
// Only its lower triangle is read.
std::vector<double> solve(std::vector<double> matrix, std::vector<double> values) {
    const auto n = static_cast<int>(values.size());
    for (int row = 0; row < n; ++row) {
        for (int column = 0; column <= row; ++column) {
            double sum = matrix[row * n + column];
            for (int k = 0; k < column; ++k) sum -= matrix[row * n + k] * matrix[column * n + k];
            matrix[row * n + column] = row == column ? std::sqrt(sum) : sum / matrix[column * n + column];
        }
        for (int k = 0; k < row; ++k) values[row] -= matrix[row * n + k] * values[k];
        values[row] /= matrix[row * n + row];
    }
    for (int row = n - 1; row >= 0; --row) {
        for (int k = row + 1; k < n; ++k) values[row] -= matrix[k * n + row] * values[k];
        values[row] /= matrix[row * n + row];
    }
    return values;
}

// A bot that plays at random loses from everywhere alike, and so learns nothing. This one keeps low and level.
void guess(bot::Model& model, const Rules& rules) {
    const int columns = rules.size.columns();
    model.weights[feature::constant] = to_weight(-2.0 * bot::doubling * model.height);
    model.weights[feature::height] = to_weight(1.0 * bot::doubling / columns);
    model.weights[feature::spread] = to_weight(0.3 * bot::doubling / columns);
    model.weights[feature::hole] = bot::doubling / 4;
    model.weights[feature::spoilt_unit] = bot::doubling / 4;
}

class SurfaceLearner : public Learner {
public:
    SurfaceLearner(bot::Model& model, const Lesson& lesson)
        : model_(model),
          rate_(lesson.rate),
          level_share_(lesson.level_share),
          surface_(model, lesson.rules.size, bot::usable_height(lesson.rules), lesson.rules.live.kill) {
        if (model == bot::blank_model(model.family, model.height)) guess(model, lesson.rules);
        for (int index = 0; index < feature::count; ++index) {
            twins_.push_back(twin_of(index, lesson.rules));
            weights_.push_back(model.weights[index] / double{bot::doubling});
        }
    }

    void learn(const std::vector<Example>& rivals, bot::Reach /*reach*/, double progress) override {
        const auto count = static_cast<double>(rivals.size());
        std::vector<Row> rows;
        Row mean;
        for (const Example& example : rivals) {
            const Row& row = rows.emplace_back(row_for(example));
            for (int i = 0; i < fitted; ++i) mean.times[i] += row.times[i] / count;
            mean.risk += row.risk / count;
        }
        const double mean_error = error_of(mean);
        const double step =
            rate_ * pattern_rate * (1.02 - progress) / static_cast<double>(rows.front().patterns.size());
        for (Row& row : rows) {
            const double error = error_of(row) - (1 - level_share_) * mean_error;
            for (const int pattern : row.patterns)
                weights_[pattern] += step * (error - pattern_decay * weights_[pattern]);
            for (int i = 0; i < fitted; ++i) row.times[i] -= mean.times[i];
            row.risk -= mean.risk;
            remember(row, 1);
        }
        remember(mean, level_share_);
        if (++examples_ % examples_per_fit == 0) fit(progress);
    }

private:
    struct Row {
        std::array<double, fitted> times{};
        std::vector<int> patterns;
        double risk = 0;  // That the patterns leave for the fitted features to explain.
    };

    Row row_for(const Example& example) {
        surface_.look_at(example.grid);
        Row row{.risk = example.risk};
        for (const bot::Sighting sighting : surface_.sightings()) {
            const int twin = twins_[sighting.feature];
            if (twin < fitted) {
                row.times[twin] += sighting.times;
            } else {
                row.patterns.push_back(twin);
                row.risk -= weights_[twin];
            }
        }
        return row;
    }

    double error_of(const Row& row) const {
        return row.risk - std::inner_product(row.times.begin(), row.times.end(), weights_.begin(), 0.0);
    }

    void remember(const Row& row, double weight) {
        for (int i = 0; i < fitted; ++i) {
            if (std::abs(row.times[i]) < 1e-9) continue;
            moments_[i] += weight * row.times[i] * row.risk;
            for (int k = 0; k <= i; ++k) products_[i * fitted + k] += weight * row.times[i] * row.times[k];
        }
    }

    void fit(double progress) {
        std::vector<double> matrix = products_;
        std::vector<double> values = moments_;
        for (int i = feature::constant + 1; i < fitted; ++i) matrix[i * fitted + i] += ridge;
        std::vector<double> solved = solve(matrix, values);
        for (std::size_t round = 0; round < least_weights.size(); ++round) {
            const auto too_low = [&](const Bound& bound) { return solved[bound.feature] < bound.least - 1e-4; };
            const auto* const bound = std::find_if(least_weights.begin(), least_weights.end(), too_low);
            if (bound == least_weights.end()) break;
            matrix[bound->feature * fitted + bound->feature] += pin;
            values[bound->feature] += pin * bound->least;
            solved = solve(matrix, values);
        }
        std::copy(solved.begin(), solved.end(), weights_.begin());
        for (int i = 0; i < feature::count; ++i) model_.weights[i] = to_weight(weights_[twins_[i]] * bot::doubling);

        // Early examples come from poor weights and are soon forgotten; late ones are averaged for long.
        const double kept = 1 - 0.5 * std::pow(0.03, progress);
        for (double& product : products_) product *= kept;
        for (double& moment : moments_) moment *= kept;
    }

    bot::Model& model_;
    double rate_;
    double level_share_;
    bot::Surface surface_;
    std::vector<int> twins_;
    std::vector<double> weights_;                                          // In doublings.
    std::vector<double> products_ = std::vector<double>(fitted * fitted);  // The lower triangle.
    std::vector<double> moments_ = std::vector<double>(fitted);
    std::int64_t examples_ = 0;
};

}  // namespace

std::unique_ptr<Learner> surface_learner(bot::Model& model, const Lesson& lesson) {
    return std::make_unique<SurfaceLearner>(model, lesson);
}

}  // namespace roomfall::tune
