add_executable(limits_bench limits_bench.cpp)
target_include_directories(limits_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(limits_bench PRIVATE roomfall::render roomfall::play fmt::fmt roomfall_warnings)
