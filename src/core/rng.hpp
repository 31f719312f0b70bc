#pragma once

#include <cassert>
#include <cstdint>
#include <utility>
#include <vector>

namespace roomfall {

// Each use of chance has a stream of its own, so that a draw for one never shifts another.
enum class Stream : std::uint8_t { Pieces, Paint, Garbage, Effects, Bot };

// SplitMix64. The standard library's bounded draws and shuffles differ between platforms; these do not.
class Rng {
public:
    constexpr Rng(std::uint64_t seed, Stream stream)
        : state_(mixed(mixed(seed) + static_cast<std::uint64_t>(stream))) {}

    constexpr std::uint64_t next() { return mixed(state_ += 0x9e3779b97f4a7c15); }

    // From 0 to bound - 1, without bias.
    constexpr int below(int bound) {
        assert(bound > 0);
        const auto range = static_cast<std::uint64_t>(bound);
        const std::uint64_t uneven = (0 - range) % range;
        std::uint64_t draw = next();
        while (draw < uneven) draw = next();
        return static_cast<int>(draw % range);
    }

    template <typename T>
    void shuffle(std::vector<T>& items) {
        for (int left = static_cast<int>(items.size()); left > 1; --left) {
            const int picked = below(left);
            std::swap(items[left - 1], items[picked]);
        }
    }

    friend constexpr bool operator==(Rng, Rng) = default;

private:
    static constexpr std::uint64_t mixed(std::uint64_t bits) {
        bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
        return bits ^ bits >> 31;
    }

    std::uint64_t state_;
};

}  // namespace roomfall
