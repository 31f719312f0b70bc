# A program built for the sanitizers is not one to install.
if(ROOMFALL_SANITIZE OR CMAKE_CROSSCOMPILING)
    return()
endif()

find_program(PYTHON3 python3 REQUIRED)
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
set(suites Installed Completion)
if(DPKG_SHLIBDEPS)
    list(APPEND suites Deb Tarball)
endif()
foreach(suite IN LISTS suites)
    add_test(NAME Package.${suite} COMMAND ${PYTHON3} ${CMAKE_CURRENT_SOURCE_DIR}/package_test.py ${suite})
    set_tests_properties(Package.${suite} PROPERTIES LABELS package TIMEOUT 600
        ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR};CMAKE=${CMAKE_COMMAND};CPACK=${CMAKE_CPACK_COMMAND}")
endforeach()
