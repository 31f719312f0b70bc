// Gradient descent on a copy of the net in floating point. An example is dear and a step is cheap,
// so each is used several times, and also in mirror image and turned where that changes nothing.

#include "bot/model_library.hpp"
#include "bot/outcome.hpp"
#include "bot/pit_net.hpp"
#include "core/rng.hpp"
#include "learner.hpp"

namespace roomfall::tune {
namespace {

using bot::PitNet;

constexpr int hidden = PitNet::hidden;
constexpr double base_rate = 0.003;
constexpr float largest_error = 3;  // In doublings: a sudden loss must not throw the weights about.
constexpr int replays = 8;
constexpr std::size_t remembered = 4096;
// With less room than this, it matters which columns the pieces appear over.
constexpr int symmetric_room = 4;
// All the inputs' rows at this size cannot overflow a sum of 16 bits.
constexpr float largest_row_weight = 8;

// One of the eight ways to turn and mirror a pit.
Grid reflected(const Grid& grid, int way) {
    Grid image = grid;
    constexpr int last = PitNet::side - 1;
    for (int z = 0; z <= last; ++z) {
        for (int x = 0; x <= last; ++x) {
            const int a = (way & 1) != 0 ? last - x : x;
            const int b = (way & 2) != 0 ? last - z : z;
            image.column(x, z) = (way & 4) != 0 ? grid.column(b, a) : grid.column(a, b);
        }
    }
    return image;
}

constexpr float unit_of(int index) {
    if (index < PitNet::output_weights) return PitNet::row_unit;
    return index < PitNet::room_weights ? PitNet::output_unit : PitNet::room_unit;
}

class NetLearner : public Learner {
public:
    NetLearner(bot::Model& model, const Lesson& lesson)
        : model_(model), lesson_(lesson), net_(model, bot::usable_height(lesson.rules)) {
        const bool blank = model == bot::blank_model(model.family, model.height);
        for (int i = 0; i < PitNet::weight_count; ++i) {
            weights_.push_back(blank ? first_guess(i) : static_cast<float>(model.weights[i]) / unit_of(i));
            publish(i);
        }
    }

    void learn(const std::vector<Example>& rivals, double progress) override {
        if (memory_.size() < remembered) memory_.emplace_back();
        memory_[seen_++ % remembered] = rivals;
        const auto rate = static_cast<float>(lesson_.rate * base_rate * (1.01 - progress));
        study(rivals, 0, rate);
        for (int i = 0; i < replays; ++i) {
            const std::vector<Example>& earlier = memory_[rng_.below(static_cast<int>(memory_.size()))];
            const auto roomy = [&](const Example& example) {
                return model_.height - example.grid.top() >= symmetric_room;
            };
            study(earlier, std::all_of(earlier.begin(), earlier.end(), roomy) ? rng_.below(8) : 0, rate);
        }
    }

private:
    // One example on its way through the net.
    struct Pass {
        PitNet::Inputs inputs;
        std::array<float, hidden> sums{};
        float error = 0;
    };

    void study(const std::vector<Example>& rivals, int way, float rate) {
        passes_.clear();
        float mean_error = 0;
        for (const Example& example : rivals) {
            passes_.push_back(forward(reflected(example.grid, way), static_cast<float>(example.risk)));
            mean_error += passes_.back().error / static_cast<float>(rivals.size());
        }
        const float excused = static_cast<float>(1 - lesson_.level_share) * mean_error;
        for (const Pass& pass : passes_)
            step(pass, rate * std::clamp(pass.error - excused, -largest_error, largest_error));
    }

    float first_guess(int index) {
        if (index >= PitNet::room_weights) return -0.5F * static_cast<float>(index - PitNet::room_weights + 1);
        if (index >= PitNet::output_weights) return index % 2 == 0 ? 0.3F : -0.3F;
        const bool common = index < PitNet::outline_rows * hidden || index >= PitNet::line_rows * hidden;
        return common ? static_cast<float>(rng_.below(201) - 100) / 1000 : 0;
    }

    void publish(int index) { model_.weights[index] = to_weight(weights_[index] * unit_of(index)); }

    Pass forward(const Grid& grid, float wanted) const {
        const PitNet::Inputs inputs = net_.inputs(grid);
        std::array<float, hidden> sums{};
        for (const int row : inputs.rows) {
            const float* const weights = &weights_[row * hidden];
#pragma GCC unroll 1  // Unrolled, it is no longer done four at a time.
            for (int i = 0; i < hidden; ++i) sums[i] += weights[i];
        }
        float risk = weights_[PitNet::room_weights + inputs.room];
        for (int i = 0; i < hidden; ++i) risk += std::max(0.0F, sums[i]) * weights_[PitNet::output_weights + i];
        return {inputs, sums, wanted - risk};
    }

    void step(const Pass& pass, float push) {
        const auto& [inputs, sums, error] = pass;
        float* const outputs = &weights_[PitNet::output_weights];
        std::array<float, hidden> slopes{};
        for (int i = 0; i < hidden; ++i) {
            slopes[i] = sums[i] > 0 ? push * outputs[i] : 0;
            outputs[i] += 0.05F * push * std::max(0.0F, sums[i]);
            publish(PitNet::output_weights + i);
        }
        for (const int row : inputs.rows) {
            // Each outline and square is rare, and has to learn more from each time that it is seen.
            const float boost = row >= PitNet::outline_rows && row < PitNet::line_rows ? 3 : 1;
            float* const exact = &weights_[row * hidden];
            bot::Weight* const rounded = &model_.weights[row * hidden];
            for (int i = 0; i < hidden; ++i) {
                const float weight =
                    std::min(std::max(exact[i] + boost * slopes[i], -largest_row_weight), largest_row_weight);
                exact[i] = weight;
                rounded[i] = static_cast<bot::Weight>(weight * PitNet::row_unit + std::copysign(0.5F, weight));
            }
        }
        weights_[PitNet::room_weights + inputs.room] += 4 * push;
        publish(PitNet::room_weights + inputs.room);
    }

    bot::Model& model_;
    const Lesson& lesson_;
    PitNet net_;
    Rng rng_{1, Stream::Effects};
    std::vector<float> weights_;
    std::vector<std::vector<Example>> memory_;
    std::vector<Pass> passes_;
    std::size_t seen_ = 0;
};

}  // namespace

std::unique_ptr<Learner> net_learner(bot::Model& model, const Lesson& lesson) {
    return std::make_unique<NetLearner>(model, lesson);
}

}  // namespace roomfall::tune
