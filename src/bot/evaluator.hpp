#pragma once

#include <optional>

#include "bot/nodes.hpp"
#include "bot/outcome.hpp"
#include "bot/pit_net.hpp"
#include "bot/surface.hpp"

namespace roomfall::bot {

struct Verdict {
    Risk risk = 0;  // Of the room that is left.
    int units = 0;
    int premium = 0;
    Nodes cost = 1;
    bool feat = false;
    int attack = 0;
    int for_goal = 0;  // As Outcome::for_goal.
};

// Weighs placements in one grid at a time, with whichever kind of model it is given.
class Evaluator {
public:
    // `model` and `rules` must outlive this.
    Evaluator(const Model& model, const Rules& rules, const LiveRules& live, Reach reach);

    Reach reach() const { return reach_; }

    // `grid` must stay as it is while placements in it are weighed. Returns what that cost.
    Nodes look_at(const Grid& grid);
    // The placement loses if it leaves no room for `next`, the piece that is known to follow.
    Verdict weigh(const Placement& placement, const Shape* next = nullptr);
    // Whether a position is bad enough for the unseen pieces to be worth a look.
    bool worries(Risk risk) const { return risk >= worrying_; }
    // Whether it is so bad that the piece after them is too.
    bool alarms(Risk risk) const { return risk >= alarming_; }
    // What losing to an unseen piece counts as, among positions of about that risk.
    Risk loss_beside(Risk risk) const;

private:
    Verdict weigh_in_pit(const Placement& placement, const Shape* next);
    Verdict weigh_whole(const Placement& placement, const Shape* next);

    const Rules* rules_;
    LiveRules live_;
    Reach reach_;
    std::optional<PitNet> net_;
    Pit pit_{};  // With a net: the grid.
    // Without a net: the grid, and what a placement that erases leaves of it.
    std::optional<Surface> surface_;
    std::optional<Surface> surface_after_;
    const Grid* grid_ = nullptr;
    int top_ = 0;
    bool erasure_due_ = false;  // A unit is full already, as in a prepared room or after a change of rules.
    Grid after_;
    Risk worrying_ = 0;
    Risk alarming_ = 0;
};

}  // namespace roomfall::bot
