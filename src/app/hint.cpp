#include "app/hint.hpp"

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
    cells_.clear();
    route_.clear();
    search_.start(game);
}

void Hint::think(const Game& game) {
    if (state_ == State::Idle) return;
    if (game.piece() == nullptr || game.tally().placed != placed_) {
        state_ = State::Idle;
        cells_.clear();
        route_.clear();
        return;
    }
    if (game.can_hold() != could_hold_) choose(game);

    if (state_ == State::Choosing) {
        if (!search_.think(hint_slice)) return;
        cells_ = search_.plan().cells;
        if (search_.plan().hold) {
            route_ = search_.plan().commands;
            state_ = State::AwaitingHold;
            return;
        }
    }
    if (state_ == State::Choosing || (state_ == State::Shown && game.piece()->pose != pose_)) {
        pose_ = game.piece()->pose;
        finder_.start(game, cells_);
        state_ = State::Routing;
    }
    if (state_ != State::Routing || !finder_.think(hint_slice)) return;
    if (!finder_.route()) return choose(game);  // The piece has fallen past the way there.
    route_ = *finder_.route();
    state_ = State::Shown;
}

}  // namespace roomfall::app
