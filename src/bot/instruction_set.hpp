#pragma once

// What the users of the bot's vector loops need to know. The rest is in simd.hpp, which is slow to compile.

#include <cstdint>

namespace roomfall::bot {

enum class InstructionSet : std::uint8_t { Plain, Avx2 };

inline constexpr int vector_bytes = 32;

inline InstructionSet best_instruction_set() {
#ifdef __x86_64__
    // Every processor with these two has the rest of what run_with_avx2 uses.
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return InstructionSet::Avx2;
#endif
    return InstructionSet::Plain;
}

}  // namespace roomfall::bot

// [[gnu::always_inline]] for a lambda, which takes it only in this form.
#define ROOMFALL_INLINED __attribute__((always_inline))
