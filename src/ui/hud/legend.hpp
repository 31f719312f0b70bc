#pragma once

#include "ui/kit/gui.hpp"

namespace roomfall::ui {

// Each mark that is drawn in a deep room, beside what it means. In the open card.
void legend_rows(Gui& gui);

}  // namespace roomfall::ui
