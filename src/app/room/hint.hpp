#pragma once

#include <optional>

#include "bot/solver.hpp"

namespace roomfall::app {

// The best place for the piece in play, and the way there from wherever the player has taken it since.
class Hint {
public:
    // To last, as the bot plays; or to meet the goal, as the solver does.
    enum class Aim : std::uint8_t { Last, Win };

    explicit Hint(Aim aim = Aim::Last) : aim_(aim) {}

    void ask(const Game& game);
    // One slice, each tick.
    void think(const Game& game);
    void forget();

    // Whether one has been asked for, for this piece.
    bool asked() const { return state_ != State::Idle; }
    bool choosing() const { return state_ == State::Choosing; }
    bool says(Command command) const { return state_ == State::Awaiting && route_.front() == command; }
    // Why there is no advice toward the goal, if there is none.
    std::optional<bot::Solved> failure() const;
    // Empty while it thinks, or if the advice is to hold for a piece that cannot be seen yet.
    const Cells& cells() const { return cells_; }
    const bot::Commands& route() const { return route_; }

private:
    // Awaiting: the advice begins with a hold or a Freeze, and goes on once the player has done that.
    enum class State : std::uint8_t { Idle, Choosing, Failed, Awaiting, Routing, Shown };

    void choose(const Game& game);
    void start_routing(const Game& game);
    // Null until there is one.
    const bot::Plan* think_of_a_plan();

    Aim aim_;
    State state_ = State::Idle;
    bot::Search search_;
    bot::Solver solver_;
    bot::RouteFinder finder_;
    std::int64_t placed_ = 0;
    bool could_hold_ = false;
    bool was_frozen_ = false;
    Pose pose_;
    Cells cells_;
    bot::Commands route_;
};

}  // namespace roomfall::app
