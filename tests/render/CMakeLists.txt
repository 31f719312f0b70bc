roomfall_tests(render roomfall::platform glad stb_images utf8cpp::utf8cpp)
