roomfall_tests(hosting roomfall::server)

add_executable(short_game short_game/main.cpp)
target_link_libraries(short_game PRIVATE roomfall::play roomfall_warnings)
set_target_properties(short_game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

find_program(PYTHON3 python3 REQUIRED)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
set(suites Routes Limits Life Host)
if(DPKG_SHLIBDEPS AND NOT ROOMFALL_SANITIZE)
    list(APPEND suites Package)
endif()
foreach(suite IN LISTS suites)
    add_test(NAME Hosting.${suite} COMMAND ${PYTHON3} -B ${CMAKE_CURRENT_SOURCE_DIR}/process_test.py ${suite})
    set_tests_properties(Hosting.${suite} PROPERTIES LABELS hosting TIMEOUT 300
        ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR};CPACK=${CMAKE_CPACK_COMMAND}")
endforeach()
