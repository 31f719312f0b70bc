#include "core/goal.hpp"

#include <algorithm>

namespace roomfall {
namespace {

int cubes_below(const Grid& grid, int layer) {
    int cubes = 0;
    for (const Column column : grid.columns()) cubes += cube_count(column & layers_below(layer));
    return cubes;
}

}  // namespace

GoalProgress progress_toward(Goal goal, const Grid& grid, const Tally& tally, const Feats& feats) {
    switch (goal.kind) {
        case GoalKind::None: break;
        case GoalKind::Units: return {tally.erased.total() + feats.extra_units, goal.count};
        case GoalKind::Points: return {tally.score, goal.count};
        case GoalKind::Dig: return {feats.rubble_erased, feats.rubble_erased + feats.rubble_left};
        case GoalKind::Empty: return {tally.cubes_erased, tally.cubes_erased + grid.count()};
        case GoalKind::Cross: return {feats.crosses, goal.count};
        case GoalKind::Chain: return {tally.best_chain, goal.count};
        case GoalKind::AtOnce: return {feats.most_at_once, goal.count};
        case GoalKind::Tuck: return {feats.tucks, goal.count};
        case GoalKind::Planes: return {tally.erased.plane, goal.count};
        case GoalKind::Chains: return {feats.chains, goal.count};
        case GoalKind::Combo: return {feats.best_combo, goal.count};
        case GoalKind::Fill: return {cubes_below(grid, goal.count), std::int64_t{goal.count} * grid.size().columns()};
    }
    return {};
}

bool is_tuck(const Grid& grid, std::span<const Cell> cells) {
    return std::any_of(cells.begin(), cells.end(),
                       [&](Cell cell) { return stack_height(grid.column(cell.x, cell.z)) > cell.y; });
}

}  // namespace roomfall
