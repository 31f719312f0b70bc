roomfall_tests(play roomfall::play)
