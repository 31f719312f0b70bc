roomfall_tests(audio roomfall::audio)
