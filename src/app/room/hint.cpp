#include "app/room/hint.hpp"

namespace roomfall::app {
namespace {

constexpr bot::Nodes hint_slice = 4 * bot::frame_slice;

}  // namespace

void Hint::ask(const Game& game) {
    if (game.piece() == nullptr) return;
    placed_ = game.tally().placed;
    choose(game);
}

void Hint::choose(const Game& game) {
    state_ = State::Choosing;
    could_hold_ = game.can_hold();
    was_frozen_ = game.freeze().on();
    cells_.clear();
    route_.clear();
    if (aim_ == Aim::Win) return solver_.start(game);
    search_.start(game);
}

void Hint::start_routing(const Game& game) {
    pose_ = game.piece()->pose;
    finder_.start(game, cells_);
    state_ = State::Routing;
}

void Hint::forget() {
    state_ = State::Idle;
    cells_.clear();
    route_.clear();
}

std::optional<bot::Solved> Hint::failure() const {
    return state_ == State::Failed ? std::optional(solver_.solution().verdict) : std::nullopt;
}

const bot::Plan* Hint::think_of_a_plan() {
    if (aim_ == Aim::Last) return search_.think(hint_slice) ? &search_.plan() : nullptr;
    if (!solver_.think(bot::solver_slice)) return nullptr;
    if (!solver_.solution().moves.empty()) return &solver_.solution().moves.front();
    state_ = State::Failed;
    return nullptr;
}

void Hint::think(const Game& game) {
    if (state_ == State::Idle) return;
    if (game.piece() == nullptr || game.tally().placed != placed_) return forget();
    if (aim_ == Aim::Win && says(Command::Hold) && !game.can_hold() && game.freeze().on() == was_frozen_) {
        // A new search might find another solution, and move the outline that the player is already aiming for.
        could_hold_ = false;
        route_.clear();
        start_routing(game);
    }
    if (game.can_hold() != could_hold_ || game.freeze().on() != was_frozen_) choose(game);

    if (state_ == State::Choosing) {
        const bot::Plan* plan = think_of_a_plan();
        if (plan == nullptr) return;
        cells_ = plan->cells;
        if (plan->hold || plan->commands.front() == Command::Freeze) {
            route_ = plan->commands;
            state_ = State::Awaiting;
            return;
        }
    }
    if (state_ == State::Choosing || (state_ == State::Shown && game.piece()->pose != pose_)) start_routing(game);
    if (state_ != State::Routing || !finder_.think(hint_slice)) return;
    if (!finder_.route()) return choose(game);  // The piece has fallen past the way there.
    route_ = *finder_.route();
    state_ = State::Shown;
}

}  // namespace roomfall::app
