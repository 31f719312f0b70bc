roomfall_module(render
    PUBLIC roomfall::scene roomfall::formats
    PRIVATE roomfall::assets glad stb_images exif::exif imgui::imgui fmt::fmt)
