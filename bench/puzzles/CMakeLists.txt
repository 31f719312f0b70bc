foreach(name puzzles generator)
    add_executable(${name}_bench ${name}_bench.cpp)
    target_link_libraries(${name}_bench PRIVATE roomfall::bot roomfall::formats fmt::fmt roomfall_warnings)
endforeach()
