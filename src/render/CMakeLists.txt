roomfall_module(render
    PUBLIC roomfall::scene roomfall::formats
    PRIVATE roomfall::assets glad stb_images exif::exif GIF::GIF zlib::zlib imgui::imgui fmt::fmt)
