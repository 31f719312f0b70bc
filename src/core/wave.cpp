#include "core/wave.hpp"

#include <algorithm>

namespace roomfall {

Score count_wave(const Wave& wave, Scoring scoring, const std::vector<int>& points, Tally& tally, Feats& feats) {
    const Erasure& erasure = wave.erasure;
    const WaveSize size{static_cast<int>(erasure.units.size()), erasure.cubes.count(), wave.number, wave.speed};
    const Score earned = wave_points(size, scoring, points);
    feats.rubble_left -= wave.rubble;
    feats.rubble_erased += wave.rubble;
    feats.crosses += erasure.has_cross() ? 1 : 0;
    feats.most_at_once = std::max(feats.most_at_once, size.units);
    tally.score += earned;
    tally.cubes_erased += size.cubes;
    tally.best_chain = std::max(tally.best_chain, wave.number);
    for (const Unit unit : erasure.units) tally.erased.add(unit.kind);
    return earned;
}

int speed_earned(const Rules& rules, const Tally& tally) {
    if (rules.speed_up == SpeedUp::Never) return 1;
    const std::int64_t progress = rules.speed_up == SpeedUp::Cubes ? tally.cubes_erased : tally.score;
    const std::vector<int>& steps = rules.speed_steps;
    const auto reached = static_cast<int>(std::upper_bound(steps.begin(), steps.end(), progress) - steps.begin());
    return std::min(reached + 1, rules.top_speed());
}

}  // namespace roomfall
