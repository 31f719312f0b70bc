roomfall_tests(cli roomfall::platform)
add_dependencies(cli_tests roomfall)
target_compile_definitions(cli_tests PRIVATE ROOMFALL_PROGRAM_DIR="$<TARGET_FILE_DIR:roomfall>")
