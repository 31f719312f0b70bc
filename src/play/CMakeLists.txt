roomfall_module(play FOLDERS storage rules round scores library session
    PUBLIC roomfall::formats
    PRIVATE roomfall::bot fmt::fmt nlohmann_json::nlohmann_json)
