roomfall_tests(input roomfall::input)
