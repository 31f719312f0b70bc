roomfall_module(play FOLDERS storage rules round scores library session
    PUBLIC roomfall::formats roomfall::bot
    PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
