roomfall_module(ui FOLDERS text kit touch hud panel pages cards
    PUBLIC roomfall::settings roomfall::bot roomfall::online
    PRIVATE roomfall::assets imgui::imgui fmt::fmt utf8cpp::utf8cpp)
