#include "input/pointing.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace roomfall::input {
namespace {

// More than every place on the largest floor; with turns, enough to get clear of any wall or tower.
constexpr std::size_t most_poses = 1500;

struct Visit {
    Pose pose;
    int from = -1;
    Command command = Command::Down;
};

// The poses that `commands` can reach, fewest commands first.
std::vector<Visit> explore(const Game& game, const std::vector<Command>& commands) {
    const Shape& shape = game.shape(game.piece()->shape);
    std::vector<Visit> visits{{game.piece()->pose}};
    std::set<Pose> seen{game.piece()->pose};
    for (std::size_t from = 0; from < visits.size() && visits.size() < most_poses; ++from) {
        for (const Command command : commands) {
            const Pose pose = visits[from].pose;
            const auto to = steered(game.grid(), shape, game.rules().kicks, pose, command);
            if (to && seen.insert(*to).second) visits.push_back({*to, static_cast<int>(from), command});
        }
    }
    return visits;
}

std::vector<Command> path_to(const Visit& end, const std::vector<Visit>& visits) {
    std::vector<Command> path;
    for (const Visit* visit = &end; visit->from >= 0; visit = &visits[visit->from]) path.push_back(visit->command);
    std::reverse(path.begin(), path.end());
    return path;
}

Cell handle_of(const Cells& cubes) {
    const Box box = bounds(cubes);
    const auto rank = [&](Cell cube) {
        const Cell off_centre = cube * 2 - box.low - box.high;
        return std::tuple(cube.y, dot(off_centre, off_centre), cube);
    };
    return *std::min_element(cubes.begin(), cubes.end(), [&](Cell a, Cell b) { return rank(a) < rank(b); });
}

// Low before tall, then a broad base before a narrow one.
std::vector<Cells> flattest_first(const Shape& shape) {
    std::set<std::tuple<int, std::ptrdiff_t, Cells>, std::less<>> ranked;
    for (const Orientation& orientation : shape.orientations) {
        const Cells cubes = normalised(orientation.cubes);
        const auto raised = std::count_if(cubes.begin(), cubes.end(), [](Cell cube) { return cube.y > 0; });
        ranked.emplace(orientation.box.size().y, raised, cubes);
    }
    std::vector<Cells> order;
    order.reserve(ranked.size());
    for (const auto& entry : ranked) order.push_back(std::get<Cells>(entry));
    return order;
}

}  // namespace

std::vector<Command> moves_toward(const Game& game, int x, int z) {
    if (game.piece() == nullptr) return {};
    const Cell handle = handle_of(game.shape(game.piece()->shape).cubes(game.piece()->pose));
    const auto distance = [&](const Visit& visit) {
        const Cell at = visit.pose.origin + handle;
        return (at.x - x) * (at.x - x) + (at.z - z) * (at.z - z);
    };
    if (distance({game.piece()->pose}) == 0) return {};
    const std::vector<Visit> visits = explore(game, {side_moves.begin(), side_moves.end()});
    const auto nearer = [&](const Visit& a, const Visit& b) { return distance(a) < distance(b); };
    return path_to(*std::min_element(visits.begin(), visits.end(), nearer), visits);
}

std::vector<Command> turns_to_next_orientation(const Game& game, int step) {
    if (game.piece() == nullptr) return {};
    const Shape& shape = game.shape(game.piece()->shape);
    const std::vector<Cells> order = flattest_first(shape);
    std::vector<int> place_of;
    for (const Orientation& orientation : shape.orientations) {
        const auto found = std::find(order.begin(), order.end(), normalised(orientation.cubes));
        place_of.push_back(static_cast<int>(found - order.begin()));
    }

    std::vector<Command> commands;
    commands.reserve(all_turns.size() + side_moves.size());
    for (const Turn turn : all_turns) commands.push_back(command_for(turn));
    commands.insert(commands.end(), side_moves.begin(), side_moves.end());
    const std::vector<Visit> visits = explore(game, commands);

    const int count = static_cast<int>(order.size());
    for (int tried = 1; tried < count; ++tried) {
        const int wanted = (place_of[game.piece()->pose.orientation] + count + tried * step) % count;
        for (const Visit& visit : visits) {
            if (place_of[visit.pose.orientation] == wanted) return path_to(visit, visits);
        }
    }
    return {};
}

}  // namespace roomfall::input
