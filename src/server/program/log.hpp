#pragma once

#include <string_view>

#include "formats/date.hpp"

namespace roomfall::server {

formats::Date date_now();

// To standard error, after the date. Whatever a player has put in it, it stays one line of plain text.
// A log that cannot be written, as on a full disk, stops nothing.
void log_line(std::string_view line);

}  // namespace roomfall::server
