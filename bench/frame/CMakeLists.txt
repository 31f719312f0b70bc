add_executable(frame_bench frame_bench.cpp)
target_link_libraries(frame_bench PRIVATE roomfall::platform glad fmt::fmt roomfall_warnings)

add_executable(empty_window empty_window.cpp)
target_link_libraries(empty_window PRIVATE glad glfw roomfall_warnings)

add_executable(versus_bench versus_bench.cpp)
target_link_libraries(versus_bench PRIVATE roomfall::platform fmt::fmt roomfall_warnings)

add_executable(online_frame_bench online_frame_bench.cpp)
target_include_directories(online_frame_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(online_frame_bench PRIVATE roomfall::platform roomfall::server fmt::fmt roomfall_warnings)
