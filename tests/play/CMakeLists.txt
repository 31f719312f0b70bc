roomfall_tests(play roomfall::play roomfall::bot)
