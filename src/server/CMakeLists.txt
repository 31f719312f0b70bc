roomfall_module(server FOLDERS store tables hub http PUBLIC roomfall::online PRIVATE roomfall::bot fmt::fmt
    SQLite::SQLite3 sodium::sodium zlib::zlib)
add_subdirectory(program)
