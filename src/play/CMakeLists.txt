roomfall_module(play PUBLIC roomfall::formats PRIVATE roomfall::bot fmt::fmt)
