roomfall_tests(app roomfall::platform utf8cpp::utf8cpp)
