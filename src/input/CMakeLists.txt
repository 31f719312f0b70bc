roomfall_module(input PUBLIC roomfall::core)
