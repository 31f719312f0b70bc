#pragma once

#include "bot/nodes.hpp"
#include "core/rules.hpp"

namespace roomfall::bot {

inline constexpr Range levels{1, 5};
inline constexpr int strongest_level = levels.high;

// How well the bot chooses.
struct Skill {
    int blur = 0;       // It mostly misjudges placements by up to this percentage of what a careless move costs.
    bool tucks = true;  // Otherwise it only drops pieces straight.
    bool holds = true;
    int preview = limits::preview.high;  // The most pieces of the preview that it reads.
    bool averages = true;                // Over the first piece that it cannot see.
    bool greedy = true;                  // It goes for crosses, chains and other premiums while the stack is low.
    Nodes calm_effort = 0;               // For looking ahead while the stack is low.
    Nodes full_effort = 0;               // The same as it nears the top.
    Nodes deep_effort = 0;               // For the second piece that it cannot see, with no preview and no hold.
    bool times_freeze = true;            // It keeps a charged Freeze until the stack has no holes.
};

// How fast it plays, in ticks.
struct Pace {
    int first_wait = 0;    // From a piece's appearing to the first command.
    int command_wait = 0;  // Between commands; with 0 they all come in one tick.
    // Whether it sends the rest of its commands at once when gravity would spoil them. A person cannot.
    bool hurries = true;
    Nodes slice = frame_slice;  // Thought in one tick.
};

// `level` must be one of `levels`.
Skill skill_of(int level);
Pace pace_of(int level);

// For a demo: every command can be followed, and a pit gets a little more than a piece a second.
inline constexpr Pace watchable_pace{.first_wait = 15, .command_wait = 8};

}  // namespace roomfall::bot
