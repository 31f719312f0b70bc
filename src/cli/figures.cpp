#include "cli/figures.hpp"

#include <fmt/format.h>

namespace roomfall::cli {

std::string duration_text(Tick ticks) {
    const Tick seconds = ticks / ticks_per_second;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace roomfall::cli
