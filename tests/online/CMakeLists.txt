roomfall_tests(online roomfall::online)
