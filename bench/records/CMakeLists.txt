add_executable(records_bench records_bench.cpp)
target_include_directories(records_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(records_bench PRIVATE roomfall::platform benchmark::benchmark_main roomfall_warnings)
