#pragma once

#include <cstdint>

namespace roomfall::bot {

// Which of the places where a piece can come to rest are used.
enum class Reach : std::uint8_t {
    Tucks,  // All.
    Drops,  // Those with no cube over them.
};

}  // namespace roomfall::bot
