roomfall_tests(server roomfall::server)
