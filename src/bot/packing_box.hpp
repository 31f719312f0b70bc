#pragma once

#include <optional>
#include <vector>

#include "bot/gaps.hpp"
#include "bot/puzzle_problem.hpp"

namespace roomfall::bot {

// The lowest layers of a room, with their empty nodes numbered.
class PackingBox {
public:
    // The layers that are to be filled to meet the goal. None if it is not met in that way, or if they have more gaps
    // than a set of Gaps holds.
    static std::optional<PackingBox> of(const PuzzleProblem& problem);

    const Grid& grid() const { return grid_; }  // Before any piece is added.
    int layers() const { return layers_; }
    int gaps() const { return static_cast<int>(cells_.size()); }
    Gaps all() const { return all_; }
    Cell cell(int gap) const { return cells_[gap]; }
    std::optional<int> gap_at(Cell cell) const;
    // Those of the cells that are gaps.
    Gaps among(const Cells& cells) const;
    // Those of a column that are on the given layers.
    Gaps in_column(int x, int z, Column layers) const;

private:
    PackingBox(const Grid& grid, int layers);
    Column open_layers(int x, int z) const { return ~grid_.column(x, z) & layers_below(layers_); }

    Grid grid_;
    int layers_ = 0;
    Cells cells_;
    Gaps all_;
    std::vector<int> first_gaps_;  // By column.
};

}  // namespace roomfall::bot
