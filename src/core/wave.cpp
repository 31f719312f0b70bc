#include "core/wave.hpp"

#include <algorithm>
#include <utility>

#include "core/siege.hpp"

namespace roomfall {
namespace {

int lines_in_a_plane(RoomSize size, KillModes kill) { return (kill.x ? size.depth : 0) + (kill.z ? size.width : 0); }

int attack_for(const Wave& wave, WaveSize size, RoomSize room) {
    const bool worth_more = size.units > std::ssize(wave.erasure.units);
    if (!worth_more) return attack_of(wave.erasure, wave.number, wave.rubble > 0);
    // As that many lines with a cross, or in a flat room as that many whole layers.
    return (room.one_deep() ? size.units : size.units / 2 + 1) + wave.number - 1;
}

}  // namespace

bool is_feat(WaveSize wave, RoomSize size, KillModes kill) {
    return wave.spin != Spin::None || wave.cross || wave.units >= 4 ||
           (wave.planes > 0 && lines_in_a_plane(size, kill) > 1);
}

int plane_worth(const Rules& rules, KillModes kill) {
    const int lines = rules.has_freeze() ? lines_in_a_plane(rules.size, kill) : 0;
    return std::max(1, lines + (lines + 3) / 4);
}

WaveSize size_of(const Wave& wave, const Rules& rules, KillModes kill) {
    const std::vector<Unit>& units = wave.erasure.units;
    const auto planes = static_cast<int>(
        std::count_if(units.begin(), units.end(), [](Unit unit) { return unit.kind == UnitKind::Plane; }));
    return {.units = static_cast<int>(units.size()) + planes * (plane_worth(rules, kill) - 1),
            .cubes = wave.erasure.cubes.count(),
            .number = wave.number,
            .speed = wave.speed,
            .cross = wave.erasure.has_cross(),
            .planes = planes,
            .plane_cubes = planes * rules.size.columns(),
            .spin = wave.spin};
}

Award count_wave(const Wave& wave, const Rules& rules, const LiveRules& live, Tally& tally, Feats& feats) {
    const WaveSize size = size_of(wave, rules, live.kill);
    const auto units = static_cast<int>(wave.erasure.units.size());
    Flair flair{.spin = wave.spin, .emptied = wave.empties};
    if (wave.number == 1) {
        const bool feat = is_feat(size, rules.size, live.kill);
        flair.back_to_back = std::exchange(feats.after_a_feat, feat) && feat;
        flair.combo = ++feats.combo;
    }
    Score points = wave_points(size, live.scoring, rules.points);
    points += flair_points(flair, size, points, live.scoring);
    const int attack = attack_for(wave, size, rules.size);

    feats.rubble_left -= wave.rubble;
    feats.rubble_erased += wave.rubble;
    feats.crosses += size.cross ? 1 : 0;
    feats.most_at_once = std::max(feats.most_at_once, units);
    feats.extra_units += size.units - units;
    feats.chains += wave.number == 2 ? 1 : 0;
    feats.spins += wave.spin != Spin::None ? 1 : 0;
    feats.rooms_emptied += wave.empties ? 1 : 0;
    feats.attack += attack;
    feats.best_combo = std::max(feats.best_combo, feats.combo);
    tally.score += points;
    tally.cubes_erased += size.cubes;
    tally.best_chain = std::max(tally.best_chain, wave.number);
    for (const Unit unit : wave.erasure.units) tally.erased.add(unit.kind);
    return {points, flair, attack};
}

Score count_miss(Spin spin, const LiveRules& live, Tally& tally, Feats& feats) {
    const Score points = spin_points(spin, live.speed, live.scoring);
    feats.combo = 0;
    feats.spins += spin != Spin::None ? 1 : 0;
    tally.score += points;
    return points;
}

int speed_earned(const Rules& rules, const Tally& tally) {
    if (rules.speed_up == SpeedUp::Never) return 1;
    const std::int64_t progress = rules.speed_up == SpeedUp::Cubes ? tally.cubes_erased : tally.score;
    const std::vector<int>& steps = rules.speed_steps;
    const auto reached = static_cast<int>(std::upper_bound(steps.begin(), steps.end(), progress) - steps.begin());
    return std::min(reached + 1, rules.top_speed());
}

}  // namespace roomfall
