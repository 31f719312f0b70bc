roomfall_module(ui
    PUBLIC roomfall::scene roomfall::input roomfall::formats roomfall::audio roomfall::render roomfall::bot roomfall::play
    PRIVATE roomfall::assets imgui::imgui fmt::fmt utf8cpp::utf8cpp)
