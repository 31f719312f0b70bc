add_executable(roomfall-server ../main.cpp host_commands.cpp listener.cpp log.cpp serve.cpp thread_worker.cpp welcome.cpp)
target_compile_definitions(roomfall-server PRIVATE ROOMFALL_VERSION="${PROJECT_VERSION}")
target_link_libraries(roomfall-server
    PRIVATE roomfall::server Boost::headers CLI11::CLI11 fmt::fmt sodium::sodium Threads::Threads roomfall_warnings)
roomfall_unite(roomfall-server)
set_source_files_properties(listener.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
