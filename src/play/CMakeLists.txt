roomfall_module(play PUBLIC roomfall::formats PRIVATE fmt::fmt)
