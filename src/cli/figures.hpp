#pragma once

#include <string>

#include "core/rules.hpp"

namespace roomfall::cli {

// As in "4:07", or "1:04:07" past an hour.
std::string duration_text(Tick ticks);

}  // namespace roomfall::cli
