roomfall_tests(scene roomfall::scene)
