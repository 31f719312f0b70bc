#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace roomfall::play {

// FNV-1a.
inline std::uint64_t long_digest(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

// Eight hex digits that tell texts apart. They name score tables, so they must never change.
inline std::string digest(std::string_view bytes) {
    std::uint64_t hash = long_digest(bytes);
    hash ^= hash >> 32;
    std::string digits;
    for (int shift = 28; shift >= 0; shift -= 4) digits += "0123456789abcdef"[hash >> shift & 0xf];
    return digits;
}

}  // namespace roomfall::play
