roomfall_module(platform PUBLIC roomfall::app PRIVATE roomfall::assets Threads::Threads glad glfw OpenGL::EGL utf8cpp)
