# The server's own package. None of it is installed or packed with the game: `cmake --install --component server` and
# the CPackConfig.cmake in this folder's build ask for it.

set(server COMPONENT server EXCLUDE_FROM_ALL)
set(documents ${share}/doc/roomfall-server)
set(ROOMFALL_SERVER_SITE ${PROJECT_SOURCE_DIR}/build-web CACHE PATH "The web page to pack with the server, if it is there")

install(TARGETS roomfall-server ${server})
install(FILES roomfall-server.service DESTINATION lib/systemd/system ${server})
install(DIRECTORY ${ROOMFALL_SERVER_SITE}/ DESTINATION ${share}/roomfall-server/site OPTIONAL ${server})
install(FILES ${PROJECT_SOURCE_DIR}/docs/hosting.md nginx.conf DESTINATION ${documents} ${server})

file(READ ${PROJECT_SOURCE_DIR}/LICENSE copyright)
string(APPEND copyright "\nThe program also holds work by others, under the licences in the folder licences/.\n"
    "Those of the web page are in its own licences.txt.\n")
file(CONFIGURE OUTPUT copyright CONTENT "@copyright@" @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${documents} ${server})
foreach(entry boost=libboost1.*-dev CLI11=libcli11-dev fmt=libfmt-dev
        nlohmann_json=nlohmann-json3-dev tl-expected=libexpected-dev tomlplusplus=libtomlplusplus-dev
        utf8cpp=libutfcpp-dev)
    string(REGEX MATCH "^(.+)=(.+)$" _ ${entry})
    set(name ${CMAKE_MATCH_1})
    find_licence(found ${name} ${CMAKE_MATCH_2})
    if(found)
        install(FILES ${found} DESTINATION ${documents}/licences RENAME ${name}.txt ${server})
    else()
        install(CODE "message(WARNING [[The licence of ${name} was not found. Add it if you pass this copy on.]])" ${server})
    endif()
endforeach()

configure_file(CPackConfig.cmake.in CPackConfig.cmake @ONLY)
