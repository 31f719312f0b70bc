roomfall_tests(formats roomfall::formats roomfall::assets)
