roomfall_module(app
    PUBLIC roomfall::ui roomfall::play roomfall::bot roomfall::audio roomfall::render
    PRIVATE roomfall::assets fmt::fmt)
