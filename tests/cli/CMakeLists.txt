roomfall_tests(cli roomfall::platform GIF::GIF)
add_dependencies(cli_tests roomfall)
target_compile_definitions(cli_tests PRIVATE ROOMFALL_PROGRAM_DIR="$<TARGET_FILE_DIR:roomfall>")

find_program(PYTHON3 python3 REQUIRED)
add_test(NAME OnlineBot COMMAND ${PYTHON3} -B ${CMAKE_CURRENT_SOURCE_DIR}/online_test.py)
set_tests_properties(OnlineBot PROPERTIES LABELS cli TIMEOUT 600
    ENVIRONMENT "ROOMFALL_PROGRAM_DIR=$<TARGET_FILE_DIR:roomfall>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tools")
