# console.hpp, safe_files.hpp, system.hpp, display.hpp and `dial` are written once for each kind of system, in these
# folders.
if(WIN32)
    set(folders windows no_x11)
    set(libraries winmm winhttp)
elseif(LINUX)
    set(folders posix linux)
    set(libraries X11::X11 Boost::headers OpenSSL::SSL)
else()
    set(folders posix no_x11)
    set(libraries Boost::headers OpenSSL::SSL)
endif()

roomfall_module(platform FOLDERS ${folders}
    PUBLIC roomfall::app
    PRIVATE roomfall::assets Threads::Threads glad glfw utf8cpp::utf8cpp ${libraries})

# The macros of these systems' headers, such as `near` and `None`, would reach every later file of the module.
file(GLOB apart windows/*.cpp linux/*.cpp no_x11/*.cpp posix/websocket.cpp)
set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# It waits for the network far longer than it works, and takes much longer to compile with more optimisation.
set_source_files_properties(posix/websocket.cpp PROPERTIES COMPILE_OPTIONS -O0)
