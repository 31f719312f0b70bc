#pragma once

#include "ui/gui.hpp"

// The panel's tabs that remember nothing of their own.
namespace roomfall::ui {

void aids_tab(Gui& gui, scene::Aids& aids);
// Sound, comfort and the display.
void more_tab(Gui& gui, Settings& settings);

}  // namespace roomfall::ui
