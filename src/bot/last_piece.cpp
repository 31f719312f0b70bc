#include "bot/last_piece.hpp"

#include <algorithm>
#include <bit>

#include "core/scoring.hpp"

namespace roomfall::bot {
namespace {

using Row = std::uint64_t;

constexpr int bits_a_column = 8;
constexpr Row one_column = 0xff;
constexpr Row floor_row = 0x0101010101010101;

constexpr Row in_every_column(Row layers) { return layers * floor_row; }

// The layers on which every column, or any, has a cube.
constexpr Row all_columns(Row row) {
    for (const int shift : {32, 16, 8}) row &= row >> shift;
    return row & one_column;
}
constexpr Row any_column(Row row) { return ~all_columns(~row) & one_column; }

// As without_layers(), for each column of a row.
constexpr Row without_cubes(Row row, Row erased) {
    for (Row layers = any_column(erased); layers != 0; layers &= ~layer_bit(stack_height(layers) - 1)) {
        const int y = stack_height(layers) - 1;
        const Row sinking = (erased >> y & floor_row) * (one_column & ~layers_below(y));
        row = (row & ~sinking) | ((row & ~floor_row) >> 1 & sinking);
    }
    return row;
}

}  // namespace

LastPiece::LastPiece(const PuzzleProblem& problem)
    : problem_(problem), size_(problem.rules().size), spots_(problem.game().shapes().size()) {
    const Rules& rules = problem.rules();
    const LiveRules& live = problem.live();
    applies_ = std::max({size_.width, size_.depth, size_.ceiling()}) <= side &&
               live.kill == KillModes{true, true, false} && live.erase_order == EraseOrder::Together &&
               !pays_for_flair(live.scoring) && !rules.has_freeze() && rules.finish_cubes == 0 &&
               rules.speed_up == SpeedUp::Never && rules.goal.kind != GoalKind::Tuck;
    if (applies_) inside_ = layers_below(bits_a_column * size_.width);
}

const std::vector<LastPiece::Spot>& LastPiece::spots_of(ShapeId piece) {
    std::vector<Spot>& spots = spots_[piece];
    if (!spots.empty()) return spots;
    for (const Form& form : problem_.move_table(piece).forms()) {
        for (int z = 0; z + form.size.z <= size_.depth; ++z) {
            for (int x = 0; x + form.size.x <= size_.width; ++x) {
                Spot spot{.form = &form, .x = x, .first_row = z, .end_row = z + form.size.z};
                for (const Post& post : form.posts) spot.rows[z + post.z] |= post.cubes << bits_a_column * (x + post.x);
                spots.push_back(spot);
            }
        }
    }
    return spots;
}

LastPiece::Rows LastPiece::rows_of(const Grid& grid) const {
    Rows rows{};
    for (int z = 0; z < size_.depth; ++z) {
        for (int x = 0; x < size_.width; ++x) rows[z] |= grid.column(x, z) << bits_a_column * x;
    }
    return rows;
}

Row LastPiece::x_lines(Row row) const { return all_columns(row | ~inside_); }

Row LastPiece::z_lines(const Rows& rows) const {
    Row full = inside_;
    for (int z = 0; z < size_.depth; ++z) full &= rows[z];
    return full;
}

bool LastPiece::may_win(const Situation& situation, ShapeId piece, Nodes& budget) {
    if (!applies_ || problem_.progress(situation).met()) return true;
    budget -= pass_cost(2 * problem_.move_table(piece).level_placements());
    const Rows rows = rows_of(situation.grid);
    const Rows doomed = situation.rubble ? rows_of(*situation.rubble) : Rows{};
    Rows with_piece = rows;
    for (const Spot& spot : spots_of(piece)) {
        const Column fits = fitting_layers(situation.grid, *spot.form, spot.x, spot.first_row);
        for (Row rests = fits & ~(fits << 1); rests != 0; rests &= rests - 1) {
            Row full = 0;
            for (int z = spot.first_row; z < spot.end_row; ++z) {
                with_piece[z] = rows[z] | spot.rows[z] << lowest_layer(rests);
                full |= x_lines(with_piece[z]);
            }
            if ((full | z_lines(with_piece)) == 0) continue;
            --budget;
            if (wins(with_piece, doomed, situation)) return true;
        }
        for (int z = spot.first_row; z < spot.end_row; ++z) with_piece[z] = rows[z];
    }
    return false;
}

// Runs the waves, and counts what the goal asks for.
bool LastPiece::wins(Rows rows, Rows doomed, const Situation& situation) const {
    const Goal goal = problem_.rules().goal;
    std::int64_t gained = 0;
    int waves = 0;
    for (;;) {
        const Row along_z = z_lines(rows);
        Row along_x = 0;
        WaveSize wave{.units = std::popcount(along_z), .number = waves + 1, .speed = situation.speed};
        for (int z = 0; z < size_.depth; ++z) {
            const Row lines = x_lines(rows[z]);
            const Row erased = along_z | (in_every_column(lines) & inside_);
            if (erased == 0) continue;
            along_x |= lines;
            wave.units += std::popcount(lines);
            wave.cubes += std::popcount(erased);
            rows[z] = without_cubes(rows[z], erased);
            if (doomed[z] != 0) doomed[z] = without_cubes(doomed[z], erased);
        }
        if (wave.units == 0) break;
        ++waves;
        wave.cross = (along_x & any_column(along_z)) != 0;
        if (goal.kind == GoalKind::AtOnce && wave.units >= goal.count) return true;
        if (goal.kind == GoalKind::Units) gained += wave.units;
        if (goal.kind == GoalKind::Cross) gained += wave.cross ? 1 : 0;
        if (goal.kind == GoalKind::Points)
            gained += wave_points(wave, problem_.live().scoring, problem_.rules().points);
    }
    switch (goal.kind) {
        case GoalKind::Units:
        case GoalKind::Cross:
        case GoalKind::Points: return problem_.progress(situation).done + gained >= goal.count;
        case GoalKind::Dig: return doomed == Rows{};
        case GoalKind::Empty: return rows == Rows{};
        case GoalKind::AtOnce: return false;
        case GoalKind::Chain: return waves >= goal.count;
        case GoalKind::Chains: return waves > 1 && situation.feats.chains + 1 >= goal.count;
        default: return true;
    }
}

}  // namespace roomfall::bot
