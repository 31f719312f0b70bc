#include "bot/packing_box.hpp"

#include <algorithm>

namespace roomfall::bot {
namespace {

// Where whole layers are erased, any goal may come of erasing all that the puzzle's pieces can fill.
std::int64_t layers_of_all_the_pieces(const PuzzleProblem& problem) {
    const Game& game = problem.game();
    const std::int64_t queued = std::ssize(game.setup().queue) - game.tally().placed;
    const std::int64_t pieces = problem.rules().piece_limit > 0 ? problem.pieces() : queued;
    if (pieces <= 0 || pieces > max_horizon) return 0;
    std::int64_t cubes = game.grid().count();
    std::optional<Hand> hand = problem.first_hand();
    if (hand->held) cubes += problem.cubes_of(*hand->held);
    const std::int64_t dealt = pieces - (hand->held ? 1 : 0);
    for (int i = 0; i < dealt && hand; ++i, hand = problem.after_lock(*hand)) cubes += problem.cubes_of(hand->piece);
    return cubes / game.grid().size().columns();
}

std::int64_t layers_to_fill(const PuzzleProblem& problem) {
    const Goal goal = problem.rules().goal;
    const KillModes kill = problem.live().kill;
    if (goal.kind == GoalKind::Fill) return kill.any() ? 0 : goal.count;
    // A line that goes from a deep room shears the places of the pieces over it.
    const bool whole_layers = problem.rules().size.one_deep() ? kill.any() : kill.plane && !kill.x && !kill.z;
    if (!whole_layers || goal.kind == GoalKind::Tuck) return 0;
    if (goal.kind != GoalKind::Units && goal.kind != GoalKind::Planes) return layers_of_all_the_pieces(problem);
    const GoalProgress progress = problem.game().progress();
    return progress.wanted - progress.done;
}

}  // namespace

std::optional<PackingBox> PackingBox::of(const PuzzleProblem& problem) {
    const Grid& grid = problem.game().grid();
    const std::int64_t layers = layers_to_fill(problem);
    if (layers <= 0 || layers > grid.size().ceiling()) return std::nullopt;
    int gaps = 0;
    for (const Column column : grid.columns()) gaps += cube_count(~column & layers_below(static_cast<int>(layers)));
    if (gaps == 0 || gaps > Gaps::capacity) return std::nullopt;
    return PackingBox(grid, static_cast<int>(layers));
}

PackingBox::PackingBox(const Grid& grid, int layers) : grid_(grid), layers_(layers) {
    for (int z = 0; z < grid.size().depth; ++z) {
        for (int x = 0; x < grid.size().width; ++x) {
            first_gaps_.push_back(gaps());
            for_each_layer(open_layers(x, z), [&](int y) {
                all_ |= Gaps::only(gaps());
                cells_.push_back({x, y, z});
            });
        }
    }
}

std::optional<int> PackingBox::gap_at(Cell cell) const {
    if (cell.y >= layers_ || grid_.node(cell) != Node::Empty) return std::nullopt;
    const Column lower = open_layers(cell.x, cell.z) & layers_below(cell.y);
    return first_gaps_[cell.z * grid_.size().width + cell.x] + cube_count(lower);
}

Gaps PackingBox::among(const Cells& cells) const {
    Gaps found;
    for (const Cell cell : cells) {
        if (const std::optional<int> gap = gap_at(cell)) found |= Gaps::only(*gap);
    }
    return found;
}

Gaps PackingBox::in_column(int x, int z, Column layers) const {
    Gaps found;
    int gap = first_gaps_[z * grid_.size().width + x];
    for_each_layer(open_layers(x, z), [&](int y) {
        if (has_layer(layers, y)) found |= Gaps::only(gap);
        ++gap;
    });
    return found;
}

}  // namespace roomfall::bot
