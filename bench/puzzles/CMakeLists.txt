add_executable(puzzles_bench puzzles_bench.cpp)
target_link_libraries(puzzles_bench PRIVATE roomfall::bot roomfall::formats fmt::fmt roomfall_warnings)
