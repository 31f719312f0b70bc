roomfall_module(audio PUBLIC roomfall::core PRIVATE OpenAL::OpenAL)
