#pragma once

#include <bit>
#include <cstdint>

namespace roomfall::bot {

// A set of a box's empty nodes, by their numbers.
class Gaps {
public:
    static constexpr int capacity = 128;

    static constexpr Gaps only(int gap) {
        const std::uint64_t bit = std::uint64_t{1} << gap % word;
        return gap < word ? Gaps(bit, 0) : Gaps(0, bit);
    }

    constexpr Gaps() = default;

    constexpr bool empty() const { return (low_ | high_) == 0; }
    constexpr bool meets(Gaps other) const { return !(*this & other).empty(); }
    constexpr bool within(Gaps other) const { return (*this - other).empty(); }

    // Calls visit(gap) for each, from the lowest number.
    template <typename Visit>
    constexpr void for_each(Visit&& visit) const {
        for (std::uint64_t bits = low_; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
        for (std::uint64_t bits = high_; bits != 0; bits &= bits - 1) visit(word + std::countr_zero(bits));
    }

    friend constexpr Gaps operator|(Gaps a, Gaps b) { return {a.low_ | b.low_, a.high_ | b.high_}; }
    friend constexpr Gaps operator&(Gaps a, Gaps b) { return {a.low_ & b.low_, a.high_ & b.high_}; }
    friend constexpr Gaps operator-(Gaps a, Gaps b) { return {a.low_ & ~b.low_, a.high_ & ~b.high_}; }
    constexpr Gaps& operator|=(Gaps other) { return *this = *this | other; }
    friend constexpr bool operator==(Gaps, Gaps) = default;

private:
    static constexpr int word = 64;

    constexpr Gaps(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

    std::uint64_t low_ = 0;
    std::uint64_t high_ = 0;
};

}  // namespace roomfall::bot
