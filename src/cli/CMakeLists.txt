roomfall_module(cli PUBLIC roomfall::platform PRIVATE roomfall::bot Threads::Threads CLI11::CLI11 fmt::fmt)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS ROOMFALL_VERSION="${PROJECT_VERSION}")

add_executable(roomfall main.cpp)
target_link_libraries(roomfall PRIVATE roomfall::cli roomfall_warnings)
