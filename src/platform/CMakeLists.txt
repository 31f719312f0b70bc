# console.hpp, safe_files.hpp, system.hpp and display.hpp are written once for each kind of system, in these folders.
if(WIN32)
    set(folders windows no_x11)
    set(libraries winmm)
elseif(LINUX)
    set(folders posix linux)
    set(libraries X11::X11)
else()
    set(folders posix no_x11)
endif()

roomfall_module(platform FOLDERS ${folders}
    PUBLIC roomfall::app
    PRIVATE roomfall::assets Threads::Threads glad glfw utf8cpp::utf8cpp ${libraries})

# The macros of these systems' headers, such as `near` and `None`, would reach every later file of the module.
file(GLOB apart windows/*.cpp linux/*.cpp no_x11/*.cpp)
set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
