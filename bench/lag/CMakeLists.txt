add_executable(lag_bench lag_bench.cpp)
target_include_directories(lag_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(lag_bench PRIVATE roomfall::server roomfall::bot fmt::fmt roomfall_warnings)
