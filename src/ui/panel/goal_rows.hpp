#pragma once

#include "core/rules.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::ui {

// The kind of goal and its count, as rows of the open card. Returns whether they changed.
bool goal_rows(Gui& gui, Goal& goal, RoomSize size);
// The goal, the limits, the holed layers and gravity.
void goal_and_limit_rows(Gui& gui, Rules& rules);
void freeze_rows(Gui& gui, Rules& rules);

}  // namespace roomfall::ui
