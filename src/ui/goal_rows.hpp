#pragma once

#include "core/rules.hpp"
#include "ui/gui.hpp"

namespace roomfall::ui {

// The kind of goal and its count, as rows of the open card. Returns whether they changed.
bool goal_rows(Gui& gui, Goal& goal, RoomSize size);
// The panel's group: the goal, the limits, the holed layers and gravity.
void goal_group(Gui& gui, Rules& rules);

// Why the goal, though allowed, cannot be met from an empty room. Empty if it can.
Phrase pointless_goal(const Rules& rules);

}  // namespace roomfall::ui
