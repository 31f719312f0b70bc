#pragma once

#include "app/screen.hpp"
#include "formats/backup.hpp"

// Opening a file, making a backup and restoring one. Each starts a Dialog.
namespace roomfall::app {

void act_on(const ui::FileActions& actions, Shell& shell, Screen& screen);
// The player is asked first.
void offer_to_restore(Shell& shell, formats::Backup backup);

}  // namespace roomfall::app
