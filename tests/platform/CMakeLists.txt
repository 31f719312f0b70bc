roomfall_tests(platform roomfall::platform utf8cpp)
