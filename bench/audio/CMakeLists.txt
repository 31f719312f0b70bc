add_executable(audio_bench audio_bench.cpp)
target_link_libraries(audio_bench PRIVATE roomfall::audio benchmark::benchmark_main roomfall_warnings)
