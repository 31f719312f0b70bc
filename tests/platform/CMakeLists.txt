roomfall_tests(platform roomfall::platform utf8cpp::utf8cpp)
