#include "bot/route.hpp"

#include <algorithm>

namespace roomfall::bot {
namespace {

constexpr std::array steps_back{Command::XMinus, Command::XPlus, Command::ZMinus, Command::ZPlus, Command::Down};

// Layers that a piece may sink to find room for its turns.
constexpr int most_sinking = 4;
// Of one look at the turns and moves around a pose.
constexpr Nodes pose_cost = 30;

}  // namespace

std::optional<Commands> find_route(const Game& game, const Cells& target) {
    if (game.piece() == nullptr) return std::nullopt;
    RouteFinder finder;
    finder.start(game.grid(), game.shape(game.piece()->shape), game.rules().kicks, game.piece()->pose, target);
    finder.think(unlimited);
    return finder.route();
}

void RouteFinder::start(const Game& game, const Cells& target) {
    game_ = game;
    start(game.grid(), game.shape(game.piece()->shape), game.rules().kicks, game.piece()->pose, target);
}

void RouteFinder::start(const Grid& grid, const Shape& shape, bool kicks, Pose from, const Cells& target) {
    grid_ = grid;
    shape_ = &shape;
    kicks_ = kicks;
    from_ = from;
    target_ = sorted(target);
    stage_ = Stage::Direct;
    onward_.clear();
    frontier_.clear();
    route_.reset();
}

bool RouteFinder::advance(Nodes& budget) {
    if (stage_ == Stage::Direct && budget > 0) {
        try_direct();
        budget -= pose_cost * static_cast<Nodes>(stage_ == Stage::Done ? 1 : shape_->orientations.size());
    }
    if (stage_ == Stage::Reaching && generator_.advance(budget)) {
        std::erase_if(frontier_, [&](Pose goal) { return !generator_.passes(goal); });
        left_in_ring_ = frontier_.size();
        stage_ = frontier_.empty() ? Stage::Done : Stage::Backward;
    }
    while (stage_ == Stage::Backward && budget > 0) {
        budget -= pose_cost;
        const Pose pose = frontier_.front();
        frontier_.pop_front();
        try_through(pose);
        if (!route_) step_back(pose);
        if (--left_in_ring_ > 0) continue;
        left_in_ring_ = frontier_.size();
        if (route_ || frontier_.empty()) stage_ = Stage::Done;
    }
    return stage_ == Stage::Done;
}

void RouteFinder::try_direct() {
    stage_ = Stage::Done;
    find_goals();
    if (frontier_.empty()) return;
    for (const bool with_sinking : {false, true}) {
        find_openings(with_sinking);
        for (const Pose goal : frontier_) try_through(goal);
        if (route_) return;
    }
    generator_.start(grid_, move_table_.emplace(*shape_, grid_.size(), kicks_), from_);
    stage_ = Stage::Reaching;
}

// The poses at rest on the target's cells.
void RouteFinder::find_goals() {
    if (target_.size() != shape_->cubes(from_).size()) return;
    const Cell corner = bounds(target_).low;
    for (int orientation = 0; orientation < static_cast<int>(shape_->orientations.size()); ++orientation) {
        const Pose goal{orientation, corner - shape_->orientations[orientation].box.low};
        const Cells& cubes = shape_->cubes(goal);
        const auto on_target = [&](Cell cube) {
            return std::binary_search(target_.begin(), target_.end(), cube + goal.origin);
        };
        if (!std::all_of(cubes.begin(), cubes.end(), on_target)) continue;
        if (!grid_.fits(cubes, goal.origin) || grid_.fits(cubes, goal.origin - up)) continue;
        onward_[goal] = {};
        frontier_.push_back(goal);
    }
}

// One for each orientation, by the fewest commands.
void RouteFinder::find_openings(bool with_sinking) {
    openings_.assign(1, {from_});
    std::vector<int> sunk(shape_->orientations.size(), -1);  // The most Downs on the way to each.
    sunk[from_.orientation] = 0;
    for (int i = 0; i < static_cast<int>(openings_.size()); ++i) {
        const Opening opening = openings_[i];
        for (const Command turn : turn_commands) {
            const Transition* const transition = shape_->orientations[opening.pose.orientation].transition(turn);
            if (transition == nullptr || sunk[transition->orientation] >= 0) continue;
            const std::optional<Pose> turned = try_turn(grid_, *shape_, opening.pose, turn, kicks_);
            if (!turned) continue;
            sunk[turned->orientation] = 0;
            openings_.push_back({*turned, i, turn, opening.length + 1});
        }
        if (!with_sinking || sunk[opening.pose.orientation]++ >= most_sinking) continue;
        if (const std::optional<Pose> lower = try_move(grid_, *shape_, opening.pose, -up)) {
            openings_.push_back({*lower, i, Command::Down, opening.length + 1});
        }
    }
}

bool RouteFinder::slide(Pose& pose, Axis axis, int to, Commands& commands) const {
    const Cell step = to < pose.origin[axis] ? -step_along(axis) : step_along(axis);
    while (pose.origin[axis] != to) {
        pose.origin = pose.origin + step;
        if (!grid_.fits(shape_->cubes(pose), pose.origin)) return false;
        commands.push_back(command_for(step));
    }
    return true;
}

// An opening, moves along one axis and then the other, and straight down.
std::optional<Commands> RouteFinder::direct_route(Pose to) const {
    for (const Opening& opening : openings_) {
        if (opening.pose.orientation != to.orientation || opening.pose.origin.y < to.origin.y) continue;
        for (const auto& [first, second] : {std::pair(Axis::X, Axis::Z), std::pair(Axis::Z, Axis::X)}) {
            Commands commands(opening.length);
            Pose pose = opening.pose;
            if (!slide(pose, first, to.origin[first], commands) || !slide(pose, second, to.origin[second], commands)) {
                continue;
            }
            if (landed(grid_, *shape_, pose).origin.y > to.origin.y) break;
            commands.insert(commands.end(), pose.origin.y - to.origin.y, Command::Down);
            for (const Opening* at = &opening; at->before >= 0; at = &openings_[at->before]) {
                commands[at->length - 1] = at->command;
            }
            return commands;
        }
    }
    return std::nullopt;
}

// Keeps the route that goes directly to `pose` and on from there, if there is one and it is the shortest so far.
void RouteFinder::try_through(Pose pose) {
    std::optional<Commands> commands = direct_route(pose);
    if (!commands) return;
    for (Onward next = onward_.at(pose); next.command != Command::Drop; next = onward_.at(next.pose)) {
        commands->push_back(next.command);
    }
    while (!commands->empty() && commands->back() == Command::Down) commands->pop_back();
    commands->push_back(Command::Drop);
    if (!route_ || commands->size() < route_->size()) route_ = std::move(commands);
}

void RouteFinder::step_back(Pose pose) {
    const auto try_from = [&](Pose before, Command command) {
        if (!generator_.passes(before) || steered(grid_, *shape_, kicks_, before, command) != pose) return;
        if (onward_.emplace(before, Onward{command, pose}).second) frontier_.push_back(before);
    };
    for (const Command command : steps_back) {
        try_from({pose.orientation, pose.origin - step_of(command).value_or(Cell{})}, command);
    }
    for (int from = 0; from < static_cast<int>(shape_->orientations.size()); ++from) {
        for (const Command turn : turn_commands) {
            const Transition* const transition = shape_->orientations[from].transition(turn);
            if (transition == nullptr || transition->orientation != pose.orientation) continue;
            try_from({from, pose.origin}, turn);
            for (const Kick& kick : transition->kicks) try_from({from, pose.origin - kick.shift}, turn);
        }
    }
}

}  // namespace roomfall::bot
