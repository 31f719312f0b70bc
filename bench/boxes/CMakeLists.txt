add_executable(boxes_bench boxes_bench.cpp)
target_include_directories(boxes_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(boxes_bench PRIVATE roomfall::bot roomfall::formats fmt::fmt roomfall_warnings)
