#pragma once

#include "play/storage/backup.hpp"
#include "ui/kit/gui.hpp"

namespace roomfall::ui {

// What the player asks of their files.
struct FileActions {
    bool open = false;
    bool back_up = false;
};

Phrase erasure_warning();
// Says so if a browser may erase the player's data, on the next line of the open card.
void warn_of_erasure(Gui& gui);

// A line for each kind of thing that it holds.
std::string describe(const Gui& gui, const play::BackupContents& contents);

// A bar that is filled to `share`, and a button. Returns whether that was pressed.
bool progress_card(Gui& gui, Phrase title, float share);

}  // namespace roomfall::ui
