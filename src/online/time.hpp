#pragma once

#include <chrono>

#include "core/rules.hpp"

namespace roomfall::online {

// A span, or a moment on a steady clock with any start.
using Seconds = std::chrono::duration<double>;

constexpr Seconds seconds_in(Tick ticks) { return Seconds(static_cast<double>(ticks) / ticks_per_second); }
constexpr Tick ticks_in(Seconds span) { return static_cast<Tick>(span.count() * ticks_per_second); }

}  // namespace roomfall::online
