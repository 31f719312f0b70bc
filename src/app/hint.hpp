#pragma once

#include <optional>

#include "bot/search.hpp"

namespace roomfall::app {

// The bot's best place for the piece in play, and the way there from wherever the player has taken it since.
class Hint {
public:
    void ask(const Game& game);
    // One slice, each tick.
    void think(const Game& game);

    // Empty while it thinks, or if the advice is to hold for a piece that cannot be seen yet.
    const Cells& cells() const { return cells_; }
    const bot::Commands& route() const { return route_; }

private:
    enum class State : std::uint8_t { Idle, Choosing, AwaitingHold, Routing, Shown };

    void choose(const Game& game);

    State state_ = State::Idle;
    bot::Search search_;
    bot::RouteFinder finder_;
    std::int64_t placed_ = 0;
    bool could_hold_ = false;
    Pose pose_;
    Cells cells_;
    bot::Commands route_;
};

}  // namespace roomfall::app
