// Gradient descent on a copy of the net in floating point. An example is dear and a step is cheap,
// so each is used several times, and also in mirror image and turned where that changes nothing.
//
// Each unit's steps are measured against the usual size of its slope, as in RMSProp, and a row that is seldom picked
// takes longer ones.

#include <bit>
#include <utility>

#include "bot/model_library.hpp"
#include "bot/outcome.hpp"
#include "bot/pit_net.hpp"
#include "bot/simd.hpp"
#include "core/rng.hpp"
#include "learner.hpp"

namespace roomfall::tune {
namespace {

using bot::Pit;
using bot::PitNet;
namespace pit_row = bot::pit_row;

constexpr double base_rate = 1e-4;
constexpr float most_boost = 30;
constexpr double coarseness_by_rarity = 0.35;
constexpr float largest_error = 3;  // In doublings: a sudden loss must not throw the weights about.
constexpr int replays = 3;
// More would be out of date: what a room is worth is learnt from the net itself.
constexpr std::size_t remembered = 5000;
constexpr std::size_t examples_per_edition = 500;  // Of the model that the bot plays by.
// With less room than this, it matters which columns the pieces appear over.
constexpr int symmetric_room = 4;

// One of the eight ways to turn and mirror a pit.
Pit reflected(const Pit& pit, int way) {
    constexpr int last = bot::pit_side - 1;
    Pit image{};
    for (int z = 0; z <= last; ++z) {
        for (int x = 0; x <= last; ++x) {
            const int a = (way & 1) != 0 ? last - x : x;
            const int b = (way & 2) != 0 ? last - z : z;
            image[z * bot::pit_side + x] = pit[(way & 4) != 0 ? a * bot::pit_side + b : b * bot::pit_side + a];
        }
    }
    return image;
}

constexpr int lanes = bot::vector_bytes / sizeof(float);
using FirstLayer = std::array<float, PitNet::first>;

// to += from * times, for as many numbers as the first layer has units.
[[gnu::always_inline]] inline void add_times(float* to, const float* from, float times) {
    for (int i = 0; i < PitNet::first; i += lanes) bot::store(to + i, bot::load(to + i) + bot::load(from + i) * times);
}

[[gnu::always_inline]] inline float weighted(const FirstLayer& units, const float* weights) {
    bot::Vector<float> sums{};
    for (int i = 0; i < PitNet::first; i += lanes) sums += bot::load(&units[i]) * bot::load(weights + i);
    return ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]));
}

constexpr float activity(float sum) { return std::min(std::max(sum, 0.0F), float{PitNet::most_active}); }
constexpr bool has_slope(float unit) { return unit > 0 && unit < PitNet::most_active; }

// The usual sizes of some slopes.
template <int count>
class Gauge {
public:
    [[gnu::always_inline]] void scale(std::array<float, count>& slopes) {
        for (int i = 0; i < count; ++i) {
            squares_[i] += slopes[i] * slopes[i];
            slopes[i] *= scales_[i];
        }
        if (++seen_ < sample) return;
        for (int i = 0; i < count; ++i)
            scales_[i] = 1 / std::sqrt(std::exchange(squares_[i], 0) / sample + least_square);
        seen_ = 0;
    }

private:
    static constexpr int sample = 4000;
    static constexpr float least_square = 1e-5F;

    std::array<float, count> squares_{};
    std::array<float, count> scales_{};
    int seen_ = 0;
};

class NetLearner : public Learner {
public:
    NetLearner(bot::Model& model, const Lesson& lesson) : model_(model), lesson_(lesson) {
        const bool blank = model == bot::blank_model(model.family, model.height);
        for (int i = 0; i < PitNet::weight_count; ++i) {
            weights_.push_back(blank ? first_guess(i) : static_cast<float>(model.weights[i]) / unit_of(i));
        }
        publish();
    }

    void learn(const std::vector<Example>& rivals, bot::Reach reach, double progress) override {
        if (memory_.size() < remembered) memory_.emplace_back();
        Memory& latest = memory_[seen_++ % remembered];
        latest.reach = reach;
        latest.symmetric = true;
        latest.rivals.clear();
        for (const Example& example : rivals) {
            latest.rivals.emplace_back(bot::pit_of(example.grid), static_cast<float>(example.risk));
            latest.symmetric = latest.symmetric && model_.height - example.grid.top() >= symmetric_room;
        }
        const auto rate = static_cast<float>(lesson_.rate * base_rate * (1.005 - progress));
        bot::run_with(bot::best_instruction_set(), [&](auto /*set*/) ROOMFALL_INLINED {
            for (int i = 0; i < replays; ++i) study(memory_[rng_.below(static_cast<int>(memory_.size()))], rate);
        });
        if (seen_ % examples_per_edition == 0) publish();
    }

    // A row that is seldom picked is rounded coarsely. That halves the download, and hardly changes a risk.
    void finish() override {
        publish();
        for (int row = 0; row < pit_row::count; ++row) {
            const double coarseness = coarseness_by_rarity * rarity(row);
            const auto step = static_cast<float>(std::bit_floor(std::max(1U, static_cast<unsigned>(coarseness))));
            for (int i = row * PitNet::first; i < (row + 1) * PitNet::first; ++i) {
                model_.weights[i] = to_weight(step * std::round(weights_[i] * PitNet::row_unit / step));
            }
        }
    }

private:
    struct Memory {
        std::vector<std::pair<Pit, float>> rivals;
        bot::Reach reach = bot::Reach::Tucks;
        bool symmetric = false;
    };
    // One example on its way through the net.
    struct Pass {
        bot::PitInputs inputs;
        FirstLayer first{};
        std::array<float, PitNet::second> second{};
        float error = 0;
    };

    static constexpr int first_head = PitNet::head(bot::Reach::Tucks);
    static constexpr float unit_of(int index) { return index < first_head ? PitNet::row_unit : PitNet::head_unit; }

    float first_guess(int index) {
        const float noise = static_cast<float>(rng_.below(2001) - 1000) / 1000;
        if (index < first_head) {
            // A rare row that is never picked stays zero, and costs nothing in a download.
            const int row = index / PitNet::first;
            return row < pit_row::square || (row >= pit_row::line && row < pit_row::outline) ? 0.1F * noise : 0;
        }
        const int place = (index - first_head) % PitNet::head_size;
        if (place >= PitNet::depth_outputs) return -0.4F * static_cast<float>(place - PitNet::depth_outputs + 1);
        if (place >= PitNet::second_outputs) return place % 2 == 0 ? 0.1F : -0.1F;
        if (place >= PitNet::second_biases) return 0.1F;
        return place >= PitNet::first_outputs ? 0.03F * noise : 0.2F * noise;
    }

    // 1 for a row that every example picks, and 10 for one that one in a hundred does.
    double rarity(int row) const { return std::sqrt((passes_made_ + 1) / (picks_[row] + 1)); }

    void publish() {
        for (int i = 0; i < PitNet::weight_count; ++i) {
            const float most = i < first_head ? PitNet::heaviest_row : PitNet::heaviest_head;
            weights_[i] = std::min(std::max(weights_[i], -most), most);
            model_.weights[i] = static_cast<bot::Weight>(weights_[i] * unit_of(i) + std::copysign(0.5F, weights_[i]));
        }
        for (int row = 0; row < pit_row::count; ++row)
            boosts_[row] = std::min(most_boost, static_cast<float>(rarity(row)));
    }

    [[gnu::always_inline]] void study(const Memory& memory, float rate) {
        float* const head = &weights_[PitNet::head(memory.reach)];
        const int way = memory.symmetric ? rng_.below(8) : 0;
        passes_.clear();
        float mean_error = 0;
        for (const auto& [pit, risk] : memory.rivals) {
            Pass& pass = passes_.emplace_back(Pass{{reflected(pit, way), model_.height}});
            pass.error = risk - forward(pass, head);
            mean_error += pass.error / static_cast<float>(memory.rivals.size());
        }
        const float excused = static_cast<float>(1 - lesson_.level_share) * mean_error;
        for (const Pass& pass : passes_) {
            step(pass, head, std::clamp(pass.error - excused, -largest_error, largest_error), rate);
        }
    }

    [[gnu::always_inline]] float forward(Pass& pass, const float* head) const {
        for (int i = 0; i < PitNet::first; i += 2 * lanes) {
            bot::Vector<float> low{};
            bot::Vector<float> high{};
            for (const int row : pass.inputs) {
                low += bot::load(&weights_[row * PitNet::first + i]);
                high += bot::load(&weights_[row * PitNet::first + i + lanes]);
            }
            bot::store(&pass.first[i], low);
            bot::store(&pass.first[i + lanes], high);
        }
        for (float& unit : pass.first) unit = activity(unit);
        float risk =
            weighted(pass.first, head + PitNet::first_outputs) + head[PitNet::depth_outputs + pass.inputs.depth()];
        for (int i = 0; i < PitNet::second; ++i) {
            const float* const weights = head + PitNet::second_weights + i * PitNet::first;
            pass.second[i] = activity(weighted(pass.first, weights) + head[PitNet::second_biases + i]);
            risk += pass.second[i] * head[PitNet::second_outputs + i];
        }
        return risk;
    }

    [[gnu::always_inline]] void step(const Pass& pass, float* head, float error, float rate) {
        FirstLayer first{};
        std::array<float, PitNet::second> second{};
        add_times(first.data(), head + PitNet::first_outputs, error);
        for (int i = 0; i < PitNet::second; ++i) {
            second[i] = has_slope(pass.second[i]) ? error * head[PitNet::second_outputs + i] : 0;
            add_times(first.data(), head + PitNet::second_weights + i * PitNet::first, second[i]);
        }
        for (int i = 0; i < PitNet::first; ++i) first[i] = has_slope(pass.first[i]) ? first[i] : 0;
        std::array output{error};
        first_gauge_.scale(first);
        second_gauge_.scale(second);
        output_gauge_.scale(output);

        add_times(head + PitNet::first_outputs, pass.first.data(), rate * output[0] / 4);
        head[PitNet::depth_outputs + pass.inputs.depth()] += most_boost * rate * output[0];
        for (int i = 0; i < PitNet::second; ++i) {
            head[PitNet::second_outputs + i] += rate * output[0] * pass.second[i] / 4;
            head[PitNet::second_biases + i] += rate * second[i];
            add_times(head + PitNet::second_weights + i * PitNet::first, pass.first.data(), rate * second[i]);
        }
        for (const int row : pass.inputs) {
            add_times(&weights_[row * PitNet::first], first.data(), rate * boosts_[row]);
            ++picks_[row];
        }
        ++passes_made_;
    }

    bot::Model& model_;
    const Lesson& lesson_;
    Rng rng_{1, Stream::Effects};
    std::vector<float, bot::LineAllocator<float>> weights_;
    std::vector<Memory> memory_;
    std::size_t seen_ = 0;
    std::vector<Pass> passes_;

    Gauge<PitNet::first> first_gauge_;
    Gauge<PitNet::second> second_gauge_;
    Gauge<1> output_gauge_;
    double passes_made_ = 0;
    std::vector<double> picks_ = std::vector<double>(pit_row::count);
    std::vector<float> boosts_ = std::vector<float>(pit_row::count);
};

}  // namespace

std::unique_ptr<Learner> net_learner(bot::Model& model, const Lesson& lesson) {
    return std::make_unique<NetLearner>(model, lesson);
}

}  // namespace roomfall::tune
