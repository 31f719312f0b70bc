#include "scene/readings.hpp"

#include <algorithm>
#include <cstdlib>

namespace roomfall::scene {
namespace {

// In steps across the room, a diagonal one included.
int steps_to(const Cells& cells, Cell from) {
    int fewest = column_layers;
    for (const Cell cell : cells)
        fewest = std::min(fewest, std::max(std::abs(cell.x - from.x), std::abs(cell.z - from.z)));
    return fewest;
}

void add_gaps(const Grid& grid, Unit unit, Grid& found) {
    const Box box = unit.box(grid.size());
    const int cells = box.size().x * box.size().z;
    const int most_missing = unit.kind == UnitKind::Plane ? std::clamp(cells / 6, 2, 8) : std::clamp(cells / 5, 1, 3);
    Cells missing;
    for (int z = box.low.z; z <= box.high.z; ++z) {
        for (int x = box.low.x; x <= box.high.x; ++x) {
            if (has_layer(grid.column(x, z), unit.y)) continue;
            if (stack_height(grid.column(x, z)) > unit.y || static_cast<int>(missing.size()) == most_missing) return;
            missing.push_back({x, unit.y, z});
        }
    }
    for (const Cell cell : missing) found.fill(cell);
}

}  // namespace

Forecast forecast(const Game& game) {
    Forecast result{.ghost = game.ghost_cells()};
    if (result.ghost.empty()) return result;
    Grid after = game.grid();
    for (const Cell cell : result.ghost) after.fill(cell);
    result.completed = find_erasure(after, game.live().kill, game.live().erase_order);

    if (result.completed) {
        // Units that were full before, as in a prepared room, are erased too, but are not this drop's doing.
        std::erase_if(result.completed->units, [&](Unit unit) {
            const Box box = unit.box(after.size());
            return std::none_of(result.ghost.begin(), result.ghost.end(), [&](Cell cell) {
                return bounds(std::array{box.low, box.high, cell}) == box;
            });
        });
    }

    Grid covered(after.size());
    for (const Cell cell : result.ghost) {
        if (result.completed && result.completed->cubes.full(cell)) continue;
        const Column open = ~layers_below(stack_height(game.grid().column(cell.x, cell.z)));
        covered.column(cell.x, cell.z) |= open & layers_below(cell.y) & ~after.column(cell.x, cell.z);
    }
    result.new_holes = covered.cells();
    return result;
}

Worth freeze_worth(Game game) {
    if (!game.freeze().on()) return {};
    const Tally before = game.tally();
    game.apply(Command::Freeze);
    while (game.status() == Status::Erasing) game.tick();
    const UnitCounts& erased = game.tally().erased;
    return {game.tally().score - before.score,
            {erased.x - before.erased.x, erased.z - before.erased.z, erased.plane - before.erased.plane}};
}

std::vector<Hole> covered_holes(const Grid& grid) {
    std::vector<Hole> holes;
    for (int z = 0; z < grid.size().depth; ++z) {
        for (int x = 0; x < grid.size().width; ++x) {
            const Column column = grid.column(x, z);
            for_each_layer(roomfall::covered_holes(column), [&](int y) {
                holes.push_back({{x, y, z}, stack_height(column) - y});
            });
        }
    }
    std::stable_sort(holes.begin(), holes.end(), [](const Hole& a, const Hole& b) { return a.rise < b.rise; });
    return holes;
}

std::vector<Hole> holes_near(const std::vector<Hole>& holes, const Cells& ghost) {
    constexpr int deepest = 3;
    constexpr std::size_t most = 2;
    if (holes.size() == 1) return holes;
    std::vector<Hole> near;
    for (const Hole& hole : holes) {
        if (hole.rise > deepest || near.size() == most) break;
        const auto above_it = [&](const Hole& other) {
            return other.cell.x == hole.cell.x && other.cell.z == hole.cell.z;
        };
        if (steps_to(ghost, hole.cell) == 1 && std::none_of(near.begin(), near.end(), above_it)) near.push_back(hole);
    }
    return near;
}

Cells gaps_near(Cells gaps, const Grid& grid, const Cells& ghost) {
    constexpr std::size_t most = 2;
    std::erase_if(gaps, [&](Cell gap) { return stack_height(grid.column(gap.x, gap.z)) != gap.y; });
    std::stable_sort(gaps.begin(), gaps.end(), [&](Cell a, Cell b) { return steps_to(ghost, a) < steps_to(ghost, b); });
    gaps.resize(std::min(gaps.size(), most));
    return gaps;
}

Cells gaps(const Grid& grid, KillModes kill) {
    const RoomSize size = grid.size();
    Grid found(size);
    for (int y = grid.top() - 1; y >= 0; --y) {
        for (int z = 0; kill.x && z < size.depth; ++z) add_gaps(grid, {UnitKind::XLine, y, z}, found);
        for (int x = 0; kill.z && x < size.width; ++x) add_gaps(grid, {UnitKind::ZLine, y, x}, found);
        if (kill.plane) add_gaps(grid, {UnitKind::Plane, y, 0}, found);
    }
    return found.cells();
}

bool near_the_top(const Game& game) {
    const int height = game.rules().size.height;
    return game.grid().top() >= height - std::clamp(height / 4, 2, 4);
}

}  // namespace roomfall::scene
