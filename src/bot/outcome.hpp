#pragma once

#include <span>

#include "bot/move_table.hpp"
#include "core/erasure.hpp"

namespace roomfall::bot {

// What comes of locking a piece, once every wave has run.
struct Outcome {
    int units = 0;
    // The points over what the same units would score one at a time, in sixteenths of one unit's points.
    int premium = 0;
    bool lost = false;  // Whether the next piece fits is not part of this.
    bool feat = false;  // As counts toward a run of them back to back.
    int attack = 0;
    int for_goal = 0;  // Its crosses, chains, planes or the like, where the goal counts those.
};

inline constexpr int premium_per_unit = 16;

// Locks the piece in `grid` and erases, as the game would.
Outcome lock(Grid& grid, const Placement& placement, const Rules& rules, const LiveRules& live);

// The spin that a placement is certain to be, since only a turn leads to it. A far kick may make a mini a full one.
Spin forced_spin(const Grid& grid, const Placement& placement);

// Whether the placement fills up a unit that is switched on.
bool completes_a_unit(const Grid& grid, const Placement& placement, KillModes kill);

// The layers that all the columns have.
constexpr Column full_layers(std::span<const Column> columns) {
    Column full = ~Column{0};
    for (const Column column : columns) full &= column;
    return full;
}

// Whether a lock that erases nothing loses the game. `top` is the stack's, with the piece.
constexpr bool tops_out(const Placement& placement, int top, const Rules& rules) {
    return rules.top_out == TopOut::Layer ? top >= rules.size.height : placement.corner.y >= rules.size.height;
}

// The layers that the stack may safely use.
constexpr int usable_height(const Rules& rules) {
    if (rules.top_out == TopOut::Layer) return rules.size.height - 1;
    return rules.size.height;
}

inline bool can_appear(const Grid& grid, const Shape& shape) {
    return grid.fits(shape.cubes(shape.spawn), shape.spawn.origin);
}

}  // namespace roomfall::bot
