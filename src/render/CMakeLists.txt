roomfall_module(render
    PUBLIC roomfall::scene roomfall::formats
    PRIVATE roomfall::assets glad stb_images exif::exif GIF::GIF zlib::zlib imgui::imgui fmt::fmt)

# The page is compiled for size, but this module sees every pixel of a clip.
if(EMSCRIPTEN)
    target_compile_options(roomfall_render PRIVATE -O2)
endif()
