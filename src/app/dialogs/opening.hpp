#pragma once

#include "app/navigation/route.hpp"
#include "app/services/services.hpp"

namespace roomfall::app {

// Opens a file as what it is, and returns where that leads. If it cannot be read, the player is told why, nothing
// else changes, and there is no route.
std::optional<Route> open_file(Services& services, const std::string& path);
// The same for a pasted text or a link's code. It has no file of its own, so rules and puzzles join the player's
// things.
std::optional<Route> open_pasted(Services& services, const std::string& text);

}  // namespace roomfall::app
