#include "bot/risk.hpp"

#include <algorithm>
#include <array>
#include <functional>

namespace roomfall::bot {
namespace {

constexpr int certain_bits = 30;

// The chance, out of 2^30, at each risk from 0 to one doubling below the worst outcome.
constexpr std::array<std::int64_t, doubling> chances = [] {
    constexpr std::int64_t one_step_less = 1'073'015'252;  // 2^30 * 2^(-1/1024)
    static_assert(doubling == 1024);
    std::array<std::int64_t, doubling> table{std::int64_t{1} << certain_bits};
    for (int i = 1; i < doubling; ++i) table[i] = table[i - 1] * one_step_less >> certain_bits;
    return table;
}();

std::int64_t chance_at(Risk below_worst) {
    return chances[below_worst % doubling] >> std::min(below_worst / doubling, certain_bits + 1);
}

// The inverse of chance_at, for a chance above zero.
Risk distance_below_worst(std::int64_t chance) {
    Risk below = 0;
    for (; chance <= chances.front() / 2; chance *= 2) below += doubling;
    const auto* const found = std::lower_bound(chances.begin(), chances.end(), chance, std::greater<>());
    return below + static_cast<Risk>(found - chances.begin());
}

}  // namespace

Risk average_risk(std::span<const Risk> outcomes) {
    const Risk worst = *std::max_element(outcomes.begin(), outcomes.end());
    std::int64_t sum = 0;
    for (const Risk outcome : outcomes) sum += chance_at(worst - outcome);
    return worst - distance_below_worst(sum / static_cast<std::int64_t>(outcomes.size()));
}

}  // namespace roomfall::bot
