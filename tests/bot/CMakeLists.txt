roomfall_tests(bot roomfall::bot roomfall::formats roomfall::assets)
