#pragma once

#include "app/navigation/route.hpp"
#include "app/services/services.hpp"

namespace roomfall::app {

// Opens a file as what it is, and returns where that leads. If it cannot be read, the player is told why, nothing
// else changes, and there is no route.
std::optional<Route> open_file(Services& services, const std::string& path);

}  // namespace roomfall::app
