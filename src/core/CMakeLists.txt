roomfall_module(core)
