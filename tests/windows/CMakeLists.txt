# Built for Windows only. program_test.py runs them, and the packages, under Wine.
add_executable(windows_tests system_test.cpp)
target_link_libraries(windows_tests PRIVATE roomfall::platform utf8cpp::utf8cpp GTest::gmock GTest::gtest_main roomfall_warnings)
target_compile_options(windows_tests PRIVATE -O0)

add_executable(console_host console_host.cpp)
target_link_libraries(console_host PRIVATE utf8cpp::utf8cpp roomfall_warnings)
target_include_directories(console_host PRIVATE ${PROJECT_SOURCE_DIR}/src)
