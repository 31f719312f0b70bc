#include "bot/worksite.hpp"

#include <algorithm>
#include <array>

#include "core/goal.hpp"
#include "core/wave.hpp"

namespace roomfall::bot {
namespace {

// Nothing is built or placed higher, so that a piece always has the air to turn in.
constexpr int site_layers = 5;
constexpr std::array<Cell, 4> level_steps{{{-1, 0, 0}, {1, 0, 0}, {0, 0, -1}, {0, 0, 1}}};

// Makes room at each of `layers`, from the lowest: the reverse of without_layers().
constexpr Column with_gaps_at(Column column, Column layers) {
    for_each_layer(layers, [&](int y) { column = (column & layers_below(y)) | (column & ~layers_below(y)) << 1; });
    return column;
}

bool falls_in(const Grid& grid, const Cells& cells, Cell shift) {
    return std::all_of(cells.begin(), cells.end(), [&](Cell cell) {
        return stack_height(grid.column(cell.x + shift.x, cell.z + shift.z)) <= cell.y;
    });
}

// By a fall, or by a fall and one straight slide.
bool comes_to_rest(const Grid& grid, const Cells& cells) {
    if (!grid.fits(cells, {}) || grid.fits(cells, -up)) return false;
    if (falls_in(grid, cells, {})) return true;
    for (const Cell step : level_steps) {
        for (Cell shift = step; grid.fits(cells, shift); shift = shift + step) {
            if (falls_in(grid, cells, shift)) return true;
        }
    }
    return false;
}

int cubes_among(const Grid& grid, const Cells& cubes, Cell corner) {
    int found = 0;
    for (const Cell cube : cubes)
        found += has_layer(grid.column(corner.x + cube.x, corner.z + cube.z), corner.y + cube.y);
    return found;
}

}  // namespace

Grid hanging_cubes(const Grid& grid) {
    const RoomSize size = grid.size();
    Grid held(size);
    for (bool gained = true; gained;) {
        gained = false;
        for (int z = 0; z < size.depth; ++z) {
            for (int x = 0; x < size.width; ++x) {
                Column& own = held.column(x, z);
                Column touched = layer_bit(0) | own << 1 | own | own >> 1;
                for (const Cell step : level_steps) {
                    if (size.contains(Cell{x, 0, z} + step)) touched |= held.column(x + step.x, z + step.z);
                }
                touched &= grid.column(x, z);
                gained = gained || touched != own;
                own = touched;
            }
        }
    }
    for (int i = 0; i < size.columns(); ++i) held.columns()[i] ^= grid.columns()[i];
    return held;
}

int lone_cubes(const Grid& grid) {
    int lone = 0;
    grid.for_each([&](Cell cube) {
        lone += std::none_of(face_steps.begin(), face_steps.end(), [&](Cell step) { return grid.full(cube + step); });
    });
    return lone;
}

int hidden_gaps(const Grid& grid) {
    constexpr std::array<Cell, 3> line_of_sight{{{0, 1, 1}, {1, 1, 2}, {1, 2, 3}}};
    int hidden = 0;
    for (int y = 0, top = grid.top(); y < top; ++y) {
        for (int z = 0; z < grid.size().depth; ++z) {
            for (int x = 0; x < grid.size().width; ++x) {
                const Cell cell{x, y, z};
                const auto blocks = [&](Cell step) { return grid.full(cell + step); };
                const bool seen_in_left_wall = x == 0 && !blocks({1, 0, 0}) && !blocks({1, 0, 1});
                if (!grid.full(cell) && !seen_in_left_wall)
                    hidden += std::any_of(line_of_sight.begin(), line_of_sight.end(), blocks) ? 1 : 0;
            }
        }
    }
    return hidden;
}

Worksite::Worksite(const Rules& rules, Kit kit, Rng& rng)
    : rules_(rules),
      kit_(kit),
      rng_(rng),
      grid_(rules.size),
      stock_(rules.size),
      cut_(rules.size),
      trial_(rules.size) {}

std::vector<PieceDefinition> Worksite::queue() const {
    std::vector<PieceDefinition> pieces;
    for (auto move = moves_.rbegin(); move != moves_.rend(); ++move) pieces.push_back(move->piece->definition);
    return pieces;
}

std::int64_t Worksite::ways_on_a_floor() const {
    std::int64_t ways = 1;
    for (const Move& move : moves_) {
        int places = 0;
        for (const Cells& cubes : move.piece->ways_to_lie) {
            const Cell extent = bounds(cubes).size();
            places += (rules_.size.width - extent.x + 1) * (rules_.size.depth - extent.z + 1);
        }
        ways *= places;
    }
    return ways;
}

void Worksite::add_stock(Cell cell) {
    grid_.fill(cell);
    stock_.fill(cell);
}

bool Worksite::put_back(const std::vector<Unit>& wave) {
    Grid cubes(rules_.size);
    for (const Unit unit : wave) {
        const Box box = unit.box(rules_.size);
        for (int z = box.low.z; z <= box.high.z; ++z) {
            for (int x = box.low.x; x <= box.high.x; ++x) cubes.fill({x, unit.y, z});
        }
    }
    for (Grid* lifted : {&grid_, &stock_, &cut_}) {
        for (int i = 0; i < rules_.size.columns(); ++i)
            lifted->columns()[i] = with_gaps_at(lifted->columns()[i], cubes.columns()[i]);
    }
    cubes.for_each([&](Cell cell) { add_stock(cell); });
    const std::optional<Erasure> erasure = find_erasure(grid_, rules_.live.kill, rules_.live.erase_order);
    return grid_.top() <= site_layers && erasure && erasure->cubes == cubes;
}

bool Worksite::take_out(Cut cut) {
    std::vector<const KitPiece*> pieces;
    for (const KitPiece& piece : pieces_of(kit_)) pieces.push_back(&piece);
    rng_.shuffle(pieces);
    for (const KitPiece* piece : pieces) {
        const auto is_the_same = [&](const Move& move) { return move.piece == piece; };
        if (std::any_of(moves_.begin(), moves_.end(), is_the_same)) continue;
        std::optional<Cells> cells = best_place(*piece, cut);
        if (!cells) continue;
        for (const Cell cell : *cells) {
            if (stock_.full(cell)) cut_.fill(cell);
            grid_.clear(cell);
            stock_.clear(cell);
        }
        moves_.push_back({piece, std::move(*cells)});
        return true;
    }
    return false;
}

std::optional<Cells> Worksite::best_place(const KitPiece& piece, Cut cut) {
    const int least_stock = std::max(2, static_cast<int>(piece.definition.cubes.size()) - cut.spare);
    const int layers = std::min(site_layers, stock_.top() + std::min(1, cut.spare));
    std::optional<Cells> best;
    int best_merit = -1;
    for (const Cells& cubes : piece.ways_to_lie) {
        const Cell extent = bounds(cubes).size();
        for (int y = 0; y + extent.y <= layers; ++y) {
            for (int z = 0; z + extent.z <= rules_.size.depth; ++z) {
                for (int x = 0; x + extent.x <= rules_.size.width; ++x) {
                    if (cubes_among(stock_, cubes, {x, y, z}) < least_stock) continue;
                    Cells cells = shifted(cubes, {x, y, z});
                    const int merit = merit_of(cells, cut).value_or(-1);
                    if (merit <= best_merit) continue;
                    best_merit = merit;
                    best = std::move(cells);
                }
            }
        }
    }
    return best;
}

// Gaps that run into each other do not show which piece goes where.
std::optional<int> Worksite::merit_of(const Cells& cells, Cut cut) {
    constexpr int for_a_face = 3;
    constexpr int most_faces = 4;
    constexpr int for_leaving_none_hanging = 6;
    constexpr int by_chance = 8;
    trial_ = grid_;
    for (const Cell cell : cells) trial_.clear(cell);
    if (is_tuck(trial_, cells) != cut.slides || !comes_to_rest(trial_, cells) ||
        find_erasure(trial_, rules_.live.kill, rules_.live.erase_order))
        return std::nullopt;

    int faces = 0;
    for (const Cell cell : cells) {
        for (const Cell step : face_steps) faces += cut_.full(cell + step) ? 1 : 0;
    }
    const int luck = rng_.below(by_chance);
    return luck + for_a_face * std::min(faces, most_faces) +
           (hanging_cubes(trial_).top() == 0 ? for_leaving_none_hanging : 0);
}

bool Worksite::prop_up() {
    constexpr int most_props = 3;
    constexpr std::array<Cell, 5> sides{{{0, -1, 0}, {-1, 0, 0}, {0, 0, -1}, {1, 0, 0}, {0, 0, 1}}};
    const std::optional<Rehearsal> planned = rehearse();
    for (int props = 0; planned && props <= most_props; ++props) {
        const Cells hanging = sorted(hanging_cubes(grid_).cells());
        if (hanging.empty()) return true;
        const auto propped = [&](Cell cube) {
            return std::any_of(sides.begin(), sides.end(),
                               [&](Cell side) { return try_prop(cube + side, planned->tally); });
        };
        if (std::none_of(hanging.begin(), hanging.end(), propped)) break;
    }
    return false;
}

bool Worksite::try_prop(Cell cell, const Tally& wanted) {
    if (grid_.node(cell) != Node::Empty) return false;
    grid_.fill(cell);
    const bool stands =
        !hanging_cubes(grid_).full(cell) && !find_erasure(grid_, rules_.live.kill, rules_.live.erase_order);
    const std::optional<Rehearsal> played = stands ? rehearse() : std::nullopt;
    if (played && played->tally == wanted) return true;
    grid_.clear(cell);
    return false;
}

std::optional<Rehearsal> Worksite::rehearse() const {
    Rehearsal played{grid_};
    Grid rubble = grid_;
    played.feats.rubble_left = rubble.count();
    for (auto move = moves_.rbegin(); move != moves_.rend(); ++move) {
        if (!comes_to_rest(played.grid, move->cells)) return std::nullopt;
        played.erases_early = played.tally.cubes_erased > 0;
        played.feats.tucks += is_tuck(played.grid, move->cells) ? 1 : 0;
        for (const Cell cell : move->cells) played.grid.fill(cell);
        int waves = 0;
        while (const std::optional<Erasure> erasure =
                   find_erasure(played.grid, rules_.live.kill, rules_.live.erase_order)) {
            played.grid.erase(erasure->cubes);
            rubble.erase(erasure->cubes);
            count_wave({.erasure = *erasure, .number = ++waves, .rubble = played.feats.rubble_left - rubble.count()},
                       rules_, rules_.live, played.tally, played.feats);
        }
        if (waves == 0) count_miss(Spin::None, rules_.live, played.tally, played.feats);
    }
    played.first_stands = !moves_.empty() && bounds(moves_.back().cells).size().y > 1;
    return played;
}

}  // namespace roomfall::bot
