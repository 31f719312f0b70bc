#include "core/shape.hpp"

#include <algorithm>
#include <cassert>

namespace roomfall {
namespace {

constexpr Cell one{1, 1, 1};

bool box_fits(Cell box, RoomSize size) { return box.x <= size.width && box.y <= size.ceiling() && box.z <= size.depth; }

// Turns can bring a box's sides into any order.
bool box_fits_some_way(Cell box, RoomSize size) {
    std::array sides{box.x, box.y, box.z};
    std::array room{size.width, size.ceiling(), size.depth};
    std::sort(sides.begin(), sides.end());
    std::sort(room.begin(), room.end());
    return std::equal(sides.begin(), sides.end(), room.begin(), [](int side, int most) { return side <= most; });
}

// The piece as defined if that fits, or else its lowest orientation that does.
std::optional<Cells> first_orientation(const Cells& cubes, RoomSize size) {
    if (box_fits(bounds(cubes).size(), size)) return cubes;
    std::optional<Cells> lowest;
    for (const Cells& candidate : distinct_orientations(cubes)) {
        const Cell box = bounds(candidate).size();
        if (box_fits(box, size) && (!lowest || box.y < bounds(*lowest).size().y)) lowest = candidate;
    }
    return lowest;
}

// The cube centre or corner nearest the centroid, in half cubes. A centre wins a tie, then the lowest x, y and z.
Cell nearest_pivot(const Cells& cubes) {
    Cell doubled_sum;
    Cells candidates;
    for (const Cell cube : sorted(cubes)) {
        doubled_sum = doubled_sum + cube * 2 + one;
        candidates.push_back(cube * 2 + one);
    }
    Cells corners;
    for (const Cell cube : cubes) {
        for (int corner = 0; corner < 8; ++corner) {
            corners.push_back((cube + Cell{corner >> 2, corner >> 1 & 1, corner & 1}) * 2);
        }
    }
    for (const Cell corner : sorted(corners)) candidates.push_back(corner);

    const auto distance = [&](Cell point) {
        const Cell away = point * static_cast<int>(cubes.size()) - doubled_sum;
        return dot(away, away);
    };
    return *std::min_element(candidates.begin(), candidates.end(),
                             [&](Cell a, Cell b) { return distance(a) < distance(b); });
}

Cells turned_about(Cells cubes, Cell doubled_pivot, Turn turn) {
    for (Cell& cube : cubes) {
        const Cell corner = turned(cube * 2 + one - doubled_pivot, turn) + doubled_pivot - one;
        cube = {corner.x / 2, corner.y / 2, corner.z / 2};
    }
    return cubes;
}

std::vector<Orientation> orientations_about(const Cells& cubes, Cell doubled_pivot, RoomSize size) {
    std::vector<Orientation> found{{cubes, bounds(cubes), {}}};
    std::vector<Cells> keys{sorted(cubes)};
    for (std::size_t from = 0; from < found.size(); ++from) {
        for (const Turn turn : all_turns) {
            if (size.one_deep() && turn.axis != Axis::Z) continue;
            const Cells after = turned_about(found[from].cubes, doubled_pivot, turn);
            Cells key = sorted(after);
            const auto to = static_cast<int>(std::find(keys.begin(), keys.end(), key) - keys.begin());
            if (to == static_cast<int>(keys.size())) {
                keys.push_back(std::move(key));
                found.push_back({after, bounds(after), {}});
            }
            found[from].turns[turn.index()] = Transition{to, built_in_kicks(found[from].cubes, after, turn)};
        }
    }
    return found;
}

bool has_own_kicks(const std::vector<TurnTable>& tables) {
    return std::any_of(tables.begin(), tables.end(), [](const TurnTable& table) {
        return !table.clockwise_kicks.empty() || !table.anticlockwise_kicks.empty();
    });
}

std::vector<Orientation> orientations_by_table(const std::vector<TurnTable>& tables) {
    const bool own_kicks = has_own_kicks(tables);
    const int count = static_cast<int>(tables.size());
    std::vector<Orientation> found;
    for (int from = 0; from < count; ++from) {
        const TurnTable& table = tables[from];
        Orientation orientation{table.cubes, bounds(table.cubes), {}};
        for (const Sense sense : {Sense::Clockwise, Sense::Anticlockwise}) {
            const Turn turn{Axis::Z, sense};
            const bool clockwise = sense == Sense::Clockwise;
            Transition transition{(from + (clockwise ? 1 : count - 1)) % count, {}};
            for (const Cell shift : clockwise ? table.clockwise_kicks : table.anticlockwise_kicks) {
                transition.kicks.push_back({shift});
            }
            if (!own_kicks) transition.kicks = built_in_kicks(table.cubes, tables[transition.orientation].cubes, turn);
            orientation.turns[turn.index()] = std::move(transition);
        }
        found.push_back(std::move(orientation));
    }
    return found;
}

Cell spawn_origin(const Box& box, RoomSize size, Spawn spawn) {
    const Cell extent = box.size();
    int bottom = size.ceiling() - extent.y;
    if (spawn == Spawn::TopLayer) bottom = std::max(0, size.height - extent.y);
    if (spawn == Spawn::Above) bottom = std::min(bottom, size.height);
    return Cell{(size.width - extent.x) / 2, bottom, (size.depth - extent.z) / 2} - box.low;
}

}  // namespace

std::vector<Cells> distinct_orientations(const Cells& cubes) {
    std::vector<Cells> found{normalised(cubes)};
    for (std::size_t from = 0; from < found.size(); ++from) {
        for (const Turn turn : all_turns) {
            Cells after = normalised(turned_about(found[from], one, turn));
            if (std::find(found.begin(), found.end(), after) == found.end()) found.push_back(std::move(after));
        }
    }
    return found;
}

bool fits_room(const PieceDefinition& piece, RoomSize size) {
    if (piece.turns.empty()) return box_fits_some_way(bounds(piece.cubes).size(), size);
    return box_fits(bounds(piece.first_cubes()).size(), size);
}

bool dealt_in_room(const PieceDefinition& piece, RoomSize size) {
    const Cell box = bounds(piece.first_cubes()).size();
    return std::max({box.x, box.y, box.z}) <= std::max(size.width, size.depth) && fits_room(piece, size);
}

Shape make_shape(const PieceDefinition& piece, RoomSize size, Spawn spawn) {
    assert(fits_room(piece, size));
    Shape shape{.name = piece.name};
    if (piece.turns.empty()) {
        const Cells first = first_orientation(piece.cubes, size).value_or(piece.cubes);
        const Cells cubes = shifted(first, -bounds(first).low);
        shape.doubled_pivot = nearest_pivot(cubes);
        shape.orientations = orientations_about(cubes, *shape.doubled_pivot, size);
    } else {
        shape.orientations = orientations_by_table(piece.turns);
    }
    shape.spawn = {0, spawn_origin(shape.orientations.front().box, size, spawn)};
    return shape;
}

void allow_half_turns(Shape& shape, const PieceDefinition& piece) {
    const bool by_table = piece.turns.size() == 4 && has_own_kicks(piece.turns);
    for (std::size_t from = 0; from < shape.orientations.size(); ++from) {
        Orientation& before = shape.orientations[from];
        for (const Axis axis : all_axes) {
            const Turn quarter{axis, Sense::Clockwise};
            const std::optional<Transition>& first = before.turns[quarter.index()];
            if (!first) continue;
            const int to = shape.orientations[first->orientation].turns[quarter.index()].value().orientation;
            before.half_turns[static_cast<int>(axis)] =
                Transition{to, by_table ? half_turn_kicks(static_cast<int>(from))
                                        : built_in_kicks(before.cubes, shape.orientations[to].cubes, quarter)};
        }
    }
}

std::optional<Pose> try_move(const Grid& grid, const Shape& shape, Pose pose, Cell step) {
    pose.origin = pose.origin + step;
    if (!grid.fits(shape.cubes(pose), pose.origin)) return std::nullopt;
    return pose;
}

std::optional<Pose> try_turn(const Grid& grid, const Shape& shape, Pose pose, Turn turn, bool kicks) {
    return try_turn(grid, shape, pose, command_for(turn), kicks);
}

std::optional<Pose> try_turn(const Grid& grid, const Shape& shape, Pose pose, Command turn, bool kicks) {
    const Orientation& before = shape.orientations[pose.orientation];
    const Transition* const transition = before.transition(turn);
    if (transition == nullptr) return std::nullopt;
    const Orientation& after = shape.orientations[transition->orientation];
    if (grid.fits(after.cubes, pose.origin)) return Pose{transition->orientation, pose.origin};
    if (!kicks) return std::nullopt;
    for (const Kick& kick : transition->kicks) {
        const Cell origin = pose.origin + kick.shift;
        if (!grid.fits(after.cubes, origin)) continue;
        const int lowest = std::min(pose.origin.y + before.box.low.y, origin.y + after.box.low.y);
        if (!kick.open_air_only || lowest >= grid.top()) return Pose{transition->orientation, origin};
    }
    return std::nullopt;
}

Pose landed(const Grid& grid, const Shape& shape, Pose pose) {
    pose.origin.y -= grid.drop_distance(shape.cubes(pose), pose.origin);
    return pose;
}

}  // namespace roomfall
