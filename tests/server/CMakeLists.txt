roomfall_tests(server roomfall::server roomfall::bot)
