roomfall_module(bot PUBLIC roomfall::core PRIVATE roomfall::assets)

# The bot counts bits all day. Without this flag, x86 compilers call a library function for it.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT EMSCRIPTEN)
    target_compile_options(roomfall_bot PRIVATE -mpopcnt)
endif()
