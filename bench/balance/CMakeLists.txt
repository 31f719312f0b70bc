add_executable(balance_bench balance_bench.cpp)
target_link_libraries(balance_bench PRIVATE roomfall::play roomfall::bot fmt::fmt roomfall_warnings)
