roomfall_tests(app roomfall::platform roomfall::server utf8cpp::utf8cpp)
