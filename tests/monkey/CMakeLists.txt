add_executable(monkey checks.cpp loss_watch.cpp main.cpp monkey.cpp way_out.cpp)
target_include_directories(monkey PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(monkey PRIVATE ROOMFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(monkey PRIVATE roomfall::platform glad utf8cpp::utf8cpp GTest::gtest roomfall_warnings)
roomfall_unite(monkey)

add_test(NAME Monkey.FindsNoFault COMMAND monkey 1 10000)
add_test(NAME Monkey.FindsNoFaultInDrawing COMMAND monkey 2 600 --draw)
set_tests_properties(Monkey.FindsNoFault Monkey.FindsNoFaultInDrawing PROPERTIES LABELS monkey TIMEOUT 600)
