add_executable(core_bench core_bench.cpp)
target_include_directories(core_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(core_bench PRIVATE roomfall::core benchmark::benchmark_main roomfall_warnings)
