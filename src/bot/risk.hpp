#pragma once

#include <cstdint>
#include <span>

namespace roomfall::bot {

// How bad a position is: the logarithm of the chance of losing soon. Only differences matter.
using Risk = std::int32_t;

// The difference at which one position is twice as likely to be lost as another.
inline constexpr Risk doubling = 1024;

// Added to the risk of a lost position, which puts it past every other and still tells bad from worse.
inline constexpr Risk loss_risk = 1 << 29;

constexpr bool is_lost(Risk risk) { return risk >= loss_risk / 2; }

// The risk of facing one of `outcomes`, all equally likely. It averages the chances and not their logarithms,
// so one awkward piece counts for more than several easy ones. `outcomes` must not be empty.
Risk average_risk(std::span<const Risk> outcomes);

}  // namespace roomfall::bot
