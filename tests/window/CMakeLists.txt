roomfall_tests(window roomfall::platform utf8cpp::utf8cpp)
add_dependencies(window_tests roomfall)
target_compile_definitions(window_tests PRIVATE ROOMFALL_PROGRAM="$<TARGET_FILE:roomfall>")
