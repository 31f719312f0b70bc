roomfall_module(audio PUBLIC roomfall::formats PRIVATE OpenAL::OpenAL)
