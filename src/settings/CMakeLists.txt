roomfall_module(settings
    PUBLIC roomfall::scene roomfall::input roomfall::audio roomfall::render roomfall::play
    PRIVATE fmt::fmt)
