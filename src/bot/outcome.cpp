#include "bot/outcome.hpp"

#include <algorithm>

namespace roomfall::bot {
namespace {

// Sums up the waves of one lock.
class Waves {
public:
    Waves(const Rules& rules, Scoring scoring) : points_(rules.points), scoring_(scoring) {}

    void add_unit(int cubes) {
        ++units_;
        singly_ += wave_points({1, cubes}, scoring_, points_);
    }
    void add_wave(int units, int cubes) { scored_ += wave_points({units, cubes, ++number_}, scoring_, points_); }

    Outcome outcome() const {
        if (units_ < 2) return {units_};
        constexpr Score most = 64 * premium_per_unit;
        const Score premium = (scored_ - singly_) * premium_per_unit / std::max<Score>(1, singly_ / units_);
        return {units_, static_cast<int>(std::clamp<Score>(premium, 0, most))};
    }

private:
    const std::vector<int>& points_;
    Scoring scoring_;
    int number_ = 0;
    int units_ = 0;
    Score singly_ = 0;
    Score scored_ = 0;
};

// Whole layers never set off a chain, so pits and one-deep rooms need no search for waves.
void erase_layers(Grid& grid, Waves& waves) {
    Column full = ~Column{0};
    for (const Column column : grid.columns()) full &= column;
    if (full == 0) return;
    for (Column& column : grid.columns()) column = without_layers(column, full);
    const int layers = cube_count(full);
    for (int i = 0; i < layers; ++i) waves.add_unit(grid.size().columns());
    waves.add_wave(layers, layers * grid.size().columns());
}

void erase_waves(Grid& grid, const LiveRules& live, Waves& waves) {
    while (const std::optional<Erasure> erasure = find_erasure(grid, live.kill, live.erase_order)) {
        for (const Unit unit : erasure->units) {
            const Cell size = unit.box(grid.size()).size();
            waves.add_unit(size.x * size.z);
        }
        waves.add_wave(static_cast<int>(erasure->units.size()), erasure->cubes.count());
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
    const Cell corner = placement.corner;
    for (const Post& post : placement.form->posts) {
        grid.column(corner.x + post.x, corner.z + post.z) |= post.cubes << corner.y;
    }
    Waves waves(rules, live.scoring);
    if (live.kill.z || (live.kill.x && !rules.size.one_deep())) {
        erase_waves(grid, live, waves);
    } else if (live.kill.x || live.kill.plane) {
        erase_layers(grid, waves);
    }
    Outcome outcome = waves.outcome();
    if (rules.top_out == TopOut::Layer || outcome.units == 0) outcome.lost = tops_out(placement, grid.top(), rules);
    return outcome;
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
