roomfall_module(render
    PUBLIC roomfall::scene roomfall::formats
    PRIVATE roomfall::assets glad stb_images imgui::imgui fmt::fmt)
