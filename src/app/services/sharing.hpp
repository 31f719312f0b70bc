#pragma once

#include <string>

#include "app/services/services.hpp"
#include "play/library/shareable.hpp"

// What leaves the game for a friend: by the clipboard, or as a file.
namespace roomfall::app {

// The web page that the player's links lead to. Empty if none is known.
std::string web_page(const Services& services);

// With its challenge, if the web page is known.
void copy_daily_result(Services& services, play::Day day);

// Of the window, as it was last drawn.
void save_screenshot(Services& services);

// In the system's file manager. The folder is made if it is not there.
void show_folder(Services& services, const play::Place& folder);

}  // namespace roomfall::app
