roomfall_module(online PUBLIC roomfall::play PRIVATE fmt::fmt)
