#pragma once

#include "ui/panel/backup_cards.hpp"

// The panel's tabs that remember nothing of their own.
namespace roomfall::ui {

void aids_tab(Gui& gui, scene::Aids& aids, settings::LiveFigures& figures);
// Sound, comfort, the display and the player's data. `detail` is what is being drawn.
// The setting, as a row of the open card.
void web_page_row(Gui& gui, std::string& address);
FileActions more_tab(Gui& gui, settings::Settings& settings, render::Detail detail);

}  // namespace roomfall::ui
