#pragma once

#include <variant>
#include <vector>

#include "core/command.hpp"
#include "core/scoring.hpp"

namespace roomfall {

enum class Loss : std::uint8_t {
    TopLayer,     // A cube rests in the top layer or above it.
    LockedAbove,  // The piece locked wholly in the headroom and erased nothing.
    NoRoom,       // The new piece does not fit.
    Buried,       // Holed layers would lift a cube through the ceiling.
    OutOfTime,    // Before the goal was met.
    OutOfPieces,
};

enum class Win : std::uint8_t {
    Goal,
    Lasted,     // To a limit, in a game with no goal.
    Outlasted,  // A rival.
    Finished,   // By erasing Rules::finish_cubes.
};

// What the rules report. Pictures and sounds react to these; the rules know nothing of either.
namespace event {

struct Appeared {};

// By a command. A fall by gravity is `Fell`.
struct Moved {
    Cell step;
};

struct Fell {};

struct Turned {
    Turn turn;
    Cell kick;
    bool half = false;  // It was that quarter turn twice.
};

struct Refused {
    Command command;
    Cells in_the_way;  // Full or Out nodes; none for a hold or turn that the rules do not offer.
};

struct Held {};

struct Locked {
    Cells cells;
    bool dropped = false;  // By a hard drop, not by waiting.
    int fall = 0;          // Layers that the hard drop fell.
};

// A wave starts to fade. With no fade, `Erased` follows at once.
struct Completed {
    Erasure erasure;
    int wave = 1;
};

struct Erased {
    Erasure erasure;
    int wave = 1;
    Score points = 0;
    Flair flair;
};

// A spin that erased nothing.
struct Spun {
    Spin spin = Spin::Full;
    Cells cells;
    Score points = 0;
};

// A Freeze is ready, begins, and ends. Its waves follow.
struct Charged {};
struct Froze {};
struct Thawed {};

struct SpedUp {
    int speed = 1;
};

// Holed layers are on their way, from a rival or a rising floor.
struct Threatened {
    int layers = 0;
};

// By a wave: so many of the threatening layers are called off, and so many go to the rival.
struct Answered {
    int cancelled = 0;
    int sent = 0;
};

// Holed layers have come up under the stack.
struct Rose {
    int layers = 0;
};

struct Won {
    Win cause = Win::Goal;

    friend bool operator==(Won, Won) = default;
};

struct Lost {
    Loss cause = Loss::TopLayer;
    Cells cells;  // The cubes to blame.

    friend bool operator==(const Lost&, const Lost&) = default;
};

}  // namespace event

using Event =
    std::variant<event::Appeared, event::Moved, event::Fell, event::Turned, event::Refused, event::Held, event::Locked,
                 event::Completed, event::Erased, event::SpedUp, event::Threatened, event::Answered, event::Rose,
                 event::Won, event::Lost, event::Spun, event::Charged, event::Froze, event::Thawed>;
using Events = std::vector<Event>;

// Joins lambdas into one visitor for std::visit.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace roomfall
