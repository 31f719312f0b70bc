#pragma once

#include <array>
#include <cstdint>
#include <new>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "bot/risk.hpp"
#include "core/rules.hpp"

namespace roomfall::bot {

// The kinds of game that have weights of their own.
enum class Family : std::uint8_t {
    OneDeep,
    OneDeepStraight,  // With no tucks.
    Lines,            // Along x or along z.
    Crosses,
    Planes,  // Also for a room that erases nothing.
    // Pits of 3x3 that erase planes, by the largest of their pieces.
    NarrowFlat,
    NarrowSolid,
    NarrowWild,
};

// Their files are data/bot/NAME.weights. In the order of the enumerators.
inline constexpr std::array<std::string_view, 8> family_names{
    "one-deep", "one-deep-straight", "lines", "crosses", "planes", "narrow-flat", "narrow-solid", "narrow-wild"};

constexpr bool is_narrow(Family family) { return family >= Family::NarrowFlat; }

using Weight = std::int16_t;

// Puts the first weight at the start of a cache line, so that a net's row takes no more lines than it must.
template <typename T>
struct LineAllocator {
    using value_type = T;  // NOLINT(readability-identifier-naming): the standard's name.
    static constexpr std::align_val_t line{64};

    T* allocate(std::size_t count) { return static_cast<T*>(::operator new(count * sizeof(T), line)); }
    void deallocate(T* first, std::size_t /*count*/) { ::operator delete(first, line); }
    friend bool operator==(LineAllocator, LineAllocator) = default;
};
using Weights = std::vector<Weight, LineAllocator<Weight>>;

// What the bot has learnt about one family: a PitNet's weights for a narrow pit, and a Surface's for any other room.
struct Model {
    Family family = Family::Planes;
    int height = 0;  // The usable height of the room that it was learnt in.
    // The mean risk of a placement made at random over the best one's. Models differ in scale, and this is the ruler.
    Risk careless = doubling;
    Weights weights;

    Risk percent_of_careless(int percent) const { return careless * percent / 100; }

    friend bool operator==(const Model&, const Model&) = default;
};

}  // namespace roomfall::bot
