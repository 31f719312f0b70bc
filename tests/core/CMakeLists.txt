roomfall_tests(core roomfall::core rapidcheck)
