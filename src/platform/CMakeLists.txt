roomfall_module(platform PUBLIC roomfall::app PRIVATE Threads::Threads glad glfw OpenGL::EGL utf8cpp)
