roomfall_module(bot PUBLIC roomfall::core PRIVATE roomfall::assets)

# The bot counts bits all day. Without this flag, x86 compilers call a library function for it.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT EMSCRIPTEN)
    target_compile_options(roomfall_bot PRIVATE -mpopcnt)
endif()

# Or they warn of each function that passes a wide vector. simd.hpp has the rule that makes that safe.
target_compile_options(roomfall_bot PRIVATE -Wno-psabi)
# g++ for Windows does not align the stack for AVX (GCC bug 54412).
if(MINGW)
    target_compile_options(roomfall_bot PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
