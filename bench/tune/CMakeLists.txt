add_executable(roomfall_tune main.cpp lesson.cpp practice.cpp net_learner.cpp surface_learner.cpp)
target_link_libraries(roomfall_tune PRIVATE roomfall::bot roomfall::formats CLI11::CLI11 fmt::fmt roomfall_warnings)
target_compile_options(roomfall_tune PRIVATE -Wno-psabi)  # As in src/bot.
