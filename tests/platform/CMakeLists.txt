roomfall_tests(platform roomfall::platform)
