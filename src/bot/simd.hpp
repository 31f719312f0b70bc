#pragma once

// The bot's inner loops are written once, with the compiler's own vector types, and compiled twice: for any processor,
// and for one with AVX2. They use integers only, so both give the same answers.
//
// A function that takes or returns a vector by value must be always_inline, since the two pass vectors in different
// registers.

#include <cstdint>
#include <cstring>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "bot/instruction_set.hpp"

namespace roomfall::bot {

template <typename Lane, int lanes>
struct VectorOf {
    // NOLINTNEXTLINE(modernize-use-using): g++ drops the attribute from an alias of a dependent type.
    typedef Lane Type __attribute__((vector_size(lanes * sizeof(Lane))));
};
template <typename Lane>
using Vector = typename VectorOf<Lane, vector_bytes / sizeof(Lane)>::Type;

// These need no alignment.
template <typename Lane>
[[gnu::always_inline]] inline Vector<Lane> load(const Lane* from) {
    Vector<Lane> lanes;
    std::memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

template <typename Lane>
[[gnu::always_inline]] inline void store(Lane* to, const Vector<Lane>& lanes) {
    std::memcpy(to, &lanes, sizeof lanes);
}

// What the compilers do not find the best instructions for by themselves.
struct Plain {
    // Whether any bit is set.
    template <typename Lanes>
    static bool any(const Lanes& lanes) {
        const auto words = reinterpret_cast<Vector<std::uint64_t>>(lanes);
        return (words[0] | words[1] | words[2] | words[3]) != 0;
    }
};

#ifdef __x86_64__

struct Avx2 {
    template <typename Lanes>
    [[gnu::target("avx2")]] static bool any(const Lanes& lanes) {
        return _mm256_testz_si256(reinterpret_cast<__m256i>(lanes), reinterpret_cast<__m256i>(lanes)) == 0;
    }
};

template <typename Work>
[[gnu::target("avx2,bmi,bmi2,lzcnt,popcnt"), gnu::flatten]] auto run_with_avx2(const Work& work) {
    return work(Avx2{});
}

// Returns work(Plain{}) or work(Avx2{}). Only what is inlined uses the set, so `work` and its loops must be
// always_inline.
template <typename Work>
auto run_with(InstructionSet set, const Work& work) {
    return set == InstructionSet::Avx2 ? run_with_avx2(work) : work(Plain{});
}

#else

template <typename Work>
auto run_with(InstructionSet /*set*/, const Work& work) {
    return work(Plain{});
}

#endif

}  // namespace roomfall::bot
