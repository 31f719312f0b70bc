roomfall_module(server FOLDERS store tables hub PUBLIC roomfall::online PRIVATE roomfall::bot fmt::fmt
    SQLite::SQLite3 sodium::sodium)
