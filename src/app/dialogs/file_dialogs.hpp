#pragma once

#include "app/navigation/dialog.hpp"

namespace roomfall::app {

std::unique_ptr<Dialog> open_dialog(Services& services);
std::unique_ptr<Dialog> backup_dialog(Services& services);
// The player is asked first.
std::unique_ptr<Dialog> restore_dialog(Services& services, formats::Backup backup);

}  // namespace roomfall::app
