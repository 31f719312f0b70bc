roomfall_module(scene PUBLIC roomfall::formats glm::glm)
