roomfall_module(platform PUBLIC roomfall::play PRIVATE Threads::Threads)
