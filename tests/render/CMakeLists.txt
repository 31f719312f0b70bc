roomfall_tests(render roomfall::platform glad stb_images GIF::GIF utf8cpp::utf8cpp)
