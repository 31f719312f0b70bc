roomfall_tests(settings roomfall::settings)
