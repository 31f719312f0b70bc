#include "bot/outcome.hpp"

#include <algorithm>

#include "core/siege.hpp"
#include "core/spin.hpp"
#include "core/wave.hpp"

namespace roomfall::bot {
namespace {

// Sums up the waves of one lock.
class Waves {
public:
    Waves(const Rules& rules, const LiveRules& live, Spin spin) : rules_(rules), live_(live), spin_(spin) {}

    // `each` is the size of one of its units, were it erased alone.
    void add(WaveSize wave, WaveSize each, int attack) {
        wave.number = ++number_;
        wave.spin = number_ == 1 ? spin_ : Spin::None;
        if (number_ == 1) outcome_.feat = is_feat(wave, rules_.size, live_.kill);
        outcome_.units += wave.units;
        outcome_.attack += attack + number_ - 1;
        outcome_.for_goal += toward_goal(wave);
        singly_ += wave.units * wave_points(each, live_.scoring, rules_.points);
        scored_ += wave_points(wave, live_.scoring, rules_.points);
    }

    Outcome outcome() const {
        Outcome outcome = outcome_;
        if (outcome.units == 0) return outcome;
        constexpr Score most = 64 * premium_per_unit;
        const Score premium = (scored_ - singly_) * premium_per_unit / std::max<Score>(1, singly_ / outcome.units);
        outcome.premium = static_cast<int>(std::clamp<Score>(premium, 0, most));
        return outcome;
    }

private:
    int toward_goal(WaveSize wave) const {
        switch (rules_.goal.kind) {
            case GoalKind::Cross: return wave.cross ? 1 : 0;
            case GoalKind::Chain: return wave.number > 1 ? 1 : 0;
            case GoalKind::Chains: return wave.number == 2 ? 1 : 0;
            case GoalKind::AtOnce: return wave.units >= rules_.goal.count ? 1 : 0;
            default: return 0;
        }
    }

    const Rules& rules_;
    const LiveRules& live_;
    Spin spin_;
    int number_ = 0;
    Outcome outcome_;
    Score singly_ = 0;
    Score scored_ = 0;
};

// Whole layers never set off a chain, so pits and one-deep rooms need no search for waves.
void erase_layers(Grid& grid, KillModes kill, Waves& waves) {
    const Column full = full_layers(grid.columns());
    if (full == 0) return;
    for (Column& column : grid.columns()) column = without_layers(column, full);
    const auto size_of = [&](int layers) {
        const int cubes = layers * grid.size().columns();
        return WaveSize{
            .units = layers, .cubes = cubes, .planes = kill.x ? 0 : layers, .plane_cubes = kill.x ? 0 : cubes};
    };
    waves.add(size_of(cube_count(full)), size_of(1), attack_of_layers(cube_count(full)));
}

void erase_waves(Grid& grid, const Rules& rules, const LiveRules& live, Waves& waves) {
    while (const std::optional<Erasure> erasure = find_erasure(grid, live.kill, live.erase_order)) {
        const Cell first = erasure->units.front().box(grid.size()).size();
        waves.add(size_of({*erasure}, rules, live.kill), {1, first.x * first.z}, attack_of(*erasure, 1, false));
        grid.erase(erasure->cubes);
    }
}

// Whether the columns from (x, z) `low` to `high` are all full on one of `layers`, with the piece in place.
bool fills(const Grid& grid, const Placement& placement, Column layers, Cell low, Cell high) {
    for (int z = low.z; z <= high.z; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            Column column = grid.column(x, z);
            for (const Post& post : placement.form->posts) {
                const bool here = placement.corner.x + post.x == x && placement.corner.z + post.z == z;
                column |= here ? post.cubes << placement.corner.y : 0;
            }
            layers &= column;
            if (layers == 0) return false;
        }
    }
    return true;
}

}  // namespace

Outcome lock(Grid& grid, const Placement& placement, const Rules& rules, const LiveRules& live) {
    const Spin spin = live.scoring == Scoring::Modern ? forced_spin(grid, placement) : Spin::None;
    const Cell corner = placement.corner;
    for (const Post& post : placement.form->posts) {
        grid.column(corner.x + post.x, corner.z + post.z) |= post.cubes << corner.y;
    }
    Waves waves(rules, live, spin);
    if (live.kill.z || (live.kill.x && !rules.size.one_deep())) {
        erase_waves(grid, rules, live, waves);
    } else if (live.kill.x || live.kill.plane) {
        erase_layers(grid, live.kill, waves);
    }
    Outcome outcome = waves.outcome();
    const bool by_layer = rules.top_out == TopOut::Layer;
    if (by_layer || outcome.units == 0) outcome.lost = tops_out(placement, by_layer ? grid.top() : 0, rules);
    return outcome;
}

Spin forced_spin(const Grid& grid, const Placement& placement) {
    const Form& form = *placement.form;
    const auto leads_here = [&](Cell step) { return step != -up && grid.fits(form.cubes, placement.corner + step); };
    if (!grid.size().one_deep() || std::any_of(face_steps.begin(), face_steps.end(), leads_here)) return Spin::None;
    return spin_of(grid, placement.cells(), {});
}

bool completes_a_unit(const Grid& grid, const Placement& placement, KillModes kill) {
    const Cell corner = placement.corner;
    const Cell size = placement.form->size;
    const Cell last{grid.size().width - 1, 0, grid.size().depth - 1};
    const Column layers = layers_below(size.y) << corner.y;
    for (int z = corner.z; kill.x && z < corner.z + size.z; ++z) {
        if (fills(grid, placement, layers, {0, 0, z}, {last.x, 0, z})) return true;
    }
    for (int x = corner.x; kill.z && x < corner.x + size.x; ++x) {
        if (fills(grid, placement, layers, {x, 0, 0}, {x, 0, last.z})) return true;
    }
    return kill.plane && !kill.x && !kill.z && fills(grid, placement, layers, {}, last);
}

}  // namespace roomfall::bot
