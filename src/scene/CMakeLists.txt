roomfall_module(scene PUBLIC roomfall::core glm::glm)
