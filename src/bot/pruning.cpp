#include "bot/pruning.hpp"

#include <algorithm>
#include <array>

#include "core/wave.hpp"

namespace roomfall::bot {
namespace {

// The room cut into upright slabs, each a pile of the units of one kind. Erasing a unit takes one cube from each
// column of its slab.
class Slabs {
public:
    Slabs(const Grid& grid, UnitKind kind) : columns_(grid.columns()) {
        const RoomSize size = grid.size();
        length_ = kind == UnitKind::XLine ? size.width : kind == UnitKind::ZLine ? size.depth : size.columns();
        along_ = kind == UnitKind::ZLine ? size.width : 1;
        across_ = kind == UnitKind::ZLine ? 1 : length_;
        count_ = size.columns() / length_;
    }

    int count() const { return count_; }
    int length() const { return length_; }
    Column column(int slab, int place) const { return columns_[slab * across_ + place * along_]; }

    Column used_layers(int slab) const {
        Column used = 0;
        for (int place = 0; place < length_; ++place) used |= column(slab, place);
        return used;
    }
    int gaps_on(int slab, Column layers) const {
        int gaps = 0;
        for (int place = 0; place < length_; ++place) gaps += cube_count(layers & ~column(slab, place));
        return gaps;
    }
    // The cubes that must be added for each column of the slab to have that many, on whatever layers.
    int short_of(int slab, int cubes) const {
        int lacking = 0;
        for (int place = 0; place < length_; ++place) lacking += std::max(0, cubes - cube_count(column(slab, place)));
        return lacking;
    }

private:
    std::span<const Column> columns_;
    int count_ = 0;
    int length_ = 0;
    int along_ = 0;
    int across_ = 0;
};

// With lines both ways, one kind's erasure shears the other's. Otherwise a unit keeps its cubes until it goes.
constexpr bool shears(KillModes kill) { return kill.x && kill.z; }

// A plane is never cheaper than one of its lines.
constexpr UnitKind smallest_unit(KillModes kill) {
    return kill.x ? UnitKind::XLine : kill.z ? UnitKind::ZLine : UnitKind::Plane;
}

// The most units of one kind that `cubes` more cubes could complete, cheapest first.
int affordable_units(const Slabs& slabs, bool sheared, int cubes) {
    std::array<int, limits::width.high * limits::depth.high + 1> by_gaps;  // Too long to clear whole.
    by_gaps.front() = 0;
    std::fill_n(by_gaps.begin() + 1, slabs.length(), 0);
    for (int slab = 0; slab < slabs.count(); ++slab) {
        if (!sheared) {
            for_each_layer(slabs.used_layers(slab), [&](int y) { ++by_gaps[slabs.gaps_on(slab, layer_bit(y))]; });
            continue;
        }
        // At best, shearing packs each column down to the floor.
        for (int units = 1, paid = 0, gaps = 0; gaps < slabs.length(); ++units, paid += gaps) {
            gaps = slabs.short_of(slab, units) - paid;
            ++by_gaps[gaps];
        }
    }
    int units = by_gaps[0];
    for (int gaps = 1; gaps < slabs.length() && gaps <= cubes; ++gaps) {
        const int bought = std::min(by_gaps[gaps], cubes / gaps);
        units += bought;
        cubes -= bought * gaps;
    }
    return units + cubes / slabs.length();
}

bool can_erase_units(const Grid& grid, const LiveRules& live, GoalKind goal, std::int64_t wanted, int cubes) {
    const bool crossing = live.erase_order == EraseOrder::Together;
    if (!shears(live.kill)) {
        if (goal == GoalKind::Cross || (goal == GoalKind::Chain && wanted > 1)) return false;
        return affordable_units({grid, smallest_unit(live.kill)}, false, cubes) >= wanted;
    }
    const int x = affordable_units({grid, UnitKind::XLine}, true, cubes);
    const int z = affordable_units({grid, UnitKind::ZLine}, true, cubes);
    if (goal == GoalKind::Cross) return crossing && std::min(x, z) >= wanted;
    if (goal == GoalKind::AtOnce && !crossing) return std::max(x, z) >= wanted;
    // A wave of lines that all run one way completes no more that run that way, so a chain must alternate.
    if (goal == GoalKind::Chain && std::min(x, z) < wanted / 2) return false;
    return x + z >= wanted;
}

// Whether `cubes` more could be enough to erase all of `doomed`, which is a part of `grid`.
bool can_erase_all(const Grid& grid, const Grid& doomed, KillModes kill, int cubes) {
    if (!shears(kill)) {
        const Slabs slabs(grid, smallest_unit(kill));
        const Slabs doomed_slabs(doomed, smallest_unit(kill));
        for (int slab = 0; slab < slabs.count(); ++slab) cubes -= slabs.gaps_on(slab, doomed_slabs.used_layers(slab));
        return cubes >= 0;
    }
    // Each doomed cube of a column needs a line of its own through that column, one way or the other.
    const Slabs rows(grid, UnitKind::XLine);
    const Slabs files(grid, UnitKind::ZLine);
    for (int z = 0; z < rows.count(); ++z) {
        for (int x = 0; x < files.count(); ++x) {
            const int lines = cube_count(doomed.column(x, z));
            int along_x = 0;
            while (lines > 0 && rows.short_of(z, along_x) + files.short_of(x, lines - along_x) > cubes) {
                if (++along_x > lines) return false;
            }
        }
    }
    return true;
}

// The layers on which the form's low corner leaves no more than `spare` cubes over a box that many `layers` high.
Column thrifty_layers(const Form& form, int layers, int spare) {
    const auto over = [&](int y) {
        return std::count_if(form.cubes.begin(), form.cubes.end(), [&](Cell cube) { return y + cube.y >= layers; });
    };
    int y = std::max(0, layers - form.size.y + 1);
    while (y < layers && over(y) <= spare) ++y;
    return layers_below(y);
}

// Takes from `open` the nodes that the piece could fill, and says whether it fits anywhere.
bool strike_fillable(const Grid& grid, const MoveTable& piece, int layers, int spare, Grid& open) {
    bool fits = false;
    for (const Form& form : piece.forms()) {
        const Column allowed = thrifty_layers(form, layers, spare);
        for (int z = 0; z + form.size.z <= grid.size().depth; ++z) {
            for (int x = 0; x + form.size.x <= grid.size().width; ++x) {
                const Column corners = fitting_layers(grid, form, x, z) & allowed;
                if (corners == 0) continue;
                fits = true;
                for (const Cell cube : form.cubes) open.column(x + cube.x, z + cube.z) &= ~(corners << cube.y);
            }
        }
    }
    return fits;
}

// Each gap in the box must suit some piece, and each piece that cannot be spared must suit some gap.
bool can_fill(const PuzzleProblem& problem, const Grid& grid, const Supply& supply, std::int64_t gaps, Nodes& budget) {
    const int layers = problem.rules().goal.count;
    if (problem.live().kill.any() || gaps > supply.cubes || layers > grid.size().ceiling()) return false;
    const auto spare = static_cast<int>(supply.cubes - gaps);
    Nodes cost = 0;
    for (const ShapeId shape : supply.shapes) cost += pass_cost(problem.move_table(shape).level_placements());
    if (cost > frame_slice) return true;
    budget -= cost;

    Grid open = grid;
    for (Column& column : open.columns()) column = ~column & layers_below(layers);
    const bool all_needed = std::ssize(supply.shapes) <= supply.placements;
    for (const ShapeId shape : supply.shapes) {
        const MoveTable& piece = problem.move_table(shape);
        const bool needed = all_needed && std::ssize(piece.forms().front().cubes) > spare;
        if (!strike_fillable(grid, piece, layers, spare, open) && needed) return false;
    }
    return open.top() == 0;
}

}  // namespace

bool may_reach_goal(const PuzzleProblem& problem, const Situation& situation, const Supply& supply, Nodes& budget) {
    if (supply.placements == 0) return false;
    const GoalProgress progress = problem.progress(situation);
    if (progress.met() || problem.rules().finish_cubes > 0) return true;
    const std::int64_t left = progress.wanted - progress.done;
    const GoalKind goal = problem.rules().goal.kind;
    const Grid& grid = situation.grid;
    if (goal == GoalKind::Tuck) return left <= supply.placements;
    if (goal == GoalKind::Combo) return progress.wanted - situation.feats.combo <= supply.placements;
    if (goal == GoalKind::Fill) return can_fill(problem, grid, supply, left, budget);

    const LiveRules& live = problem.live();
    if (goal == GoalKind::None || !live.kill.any()) return false;
    budget -= grid.size().columns() * grid.top() / 64;
    if (goal == GoalKind::Empty) return can_erase_all(grid, grid, live.kill, supply.cubes);
    if (situation.rubble) return can_erase_all(grid, *situation.rubble, live.kill, supply.cubes);
    if (goal == GoalKind::Planes) return affordable_units({grid, UnitKind::Plane}, true, supply.cubes) >= left;
    if (goal == GoalKind::Chains) return can_erase_units(grid, live, GoalKind::Chain, 2, supply.cubes);
    // A chain or a wave that fell short counts for nothing toward the next.
    const bool in_one_go = goal == GoalKind::Chain || goal == GoalKind::AtOnce;
    // Nor can the lines that are still needed be told from the points, or from units that a plane may be worth.
    const bool untold = goal == GoalKind::Points ||
                        (goal == GoalKind::Units && live.kill.plane && plane_worth(problem.rules(), live.kill) > 1);
    return can_erase_units(grid, live, goal, untold ? 1 : in_one_go ? progress.wanted : left, supply.cubes);
}

}  // namespace roomfall::bot
