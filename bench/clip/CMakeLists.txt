add_executable(clip_bench clip_bench.cpp)
target_include_directories(clip_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(clip_bench PRIVATE ROOMFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(clip_bench PRIVATE roomfall::platform fmt::fmt roomfall_warnings)
