#include "server/store/rating.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numbers>

namespace roomfall::server {
namespace {

constexpr double glicko_scale = 173.7178;
// The paper's tau: how fast a volatility may change.
constexpr double system_constant = 0.5;
constexpr double convergence_tolerance = 0.000001;

constexpr double squared(double x) { return x * x; }

// The paper's step 5, which finds the root of `f` by the Illinois algorithm.
double next_volatility(double sigma, double phi, double variance, double improvement) {
    const double start = std::log(squared(sigma));
    const double spread = squared(phi) + variance;
    const double surprise = squared(improvement) - spread;
    const auto f = [&](double x) {
        const double power = std::exp(x);
        return power * (surprise - power) / (2 * squared(spread + power)) - (x - start) / squared(system_constant);
    };
    double a = start;
    double b = surprise > 0 ? std::log(surprise) : start - system_constant;
    while (surprise <= 0 && f(b) < 0) b -= system_constant;
    double at_a = f(a);
    double at_b = f(b);
    while (std::abs(b - a) > convergence_tolerance) {
        const double c = a + (a - b) * at_a / (at_b - at_a);
        const double at_c = f(c);
        if (at_c * at_b <= 0) {
            a = b;
            at_a = at_b;
        } else {
            at_a /= 2;
        }
        b = c;
        at_b = at_c;
    }
    return std::exp(a / 2);
}

}  // namespace

Rating rated(const Rating& rating, std::span<const RatedGame> games) {
    assert(!games.empty());
    double information = 0;
    double gain = 0;
    for (const RatedGame& game : games) {
        const double weight = 1 / std::sqrt(1 + 3 * squared(game.rival.deviation / glicko_scale / std::numbers::pi));
        const double expected = 1 / (1 + std::exp(-weight * (rating.value - game.rival.value) / glicko_scale));
        information += squared(weight) * expected * (1 - expected);
        gain += weight * (game.score - expected);
    }
    const double phi = rating.deviation / glicko_scale;
    const double sigma = next_volatility(rating.volatility, phi, 1 / information, gain / information);
    const double next_phi = 1 / std::sqrt(1 / (squared(phi) + squared(sigma)) + information);
    return {rating.value + glicko_scale * squared(next_phi) * gain, glicko_scale * next_phi, sigma};
}

Rating rested(const Rating& rating, double periods) {
    const double grown = std::sqrt(squared(rating.deviation) + periods * squared(rating.volatility * glicko_scale));
    return {rating.value, std::min(grown, Rating{}.deviation), rating.volatility};
}

}  // namespace roomfall::server
