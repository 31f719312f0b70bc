add_executable(bot_bench bot_bench.cpp)
target_include_directories(bot_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bot_bench PRIVATE roomfall::bot roomfall::formats benchmark::benchmark_main roomfall_warnings)
