# The icon, the console's launcher, and the target `windows_packages`: a zip and an installer, in the build folder.

enable_language(RC)
configure_file(roomfall.rc.in roomfall.rc @ONLY)
add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/roomfall.rc)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/roomfall.rc PROPERTIES
    OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/roomfall.ico;${CMAKE_CURRENT_SOURCE_DIR}/roomfall.manifest")
target_link_libraries(roomfall PRIVATE windows_resources)
set_target_properties(roomfall PROPERTIES WIN32_EXECUTABLE ON)

add_executable(launcher ${PROJECT_SOURCE_DIR}/src/platform/windows/launcher/main.cpp)
target_link_libraries(launcher PRIVATE roomfall_warnings)
set_target_properties(launcher PROPERTIES OUTPUT_NAME roomfall SUFFIX .com)

set(CMAKE_INSTALL_DOCDIR roomfall-manual)
set(CMAKE_INSTALL_MESSAGE NEVER)
install(TARGETS roomfall launcher DESTINATION .)
include(../documents.cmake)

set(name roomfall-${PROJECT_VERSION}-windows)
set(staged ${CMAKE_CURRENT_BINARY_DIR}/staged)
find_program(MAKENSIS makensis)
add_custom_target(windows_packages VERBATIM COMMENT "Packing ${name}.zip and ${name}-setup.exe"
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${staged} ${PROJECT_BINARY_DIR}/${name}.zip
    COMMAND ${CMAKE_COMMAND} -DCMAKE_INSTALL_PREFIX=${staged} -DCMAKE_INSTALL_DO_STRIP=ON
            -P ${PROJECT_BINARY_DIR}/cmake_install.cmake
    COMMAND ${CMAKE_COMMAND} -E chdir ${staged}
            ${CMAKE_COMMAND} -E tar cf ${PROJECT_BINARY_DIR}/${name}.zip --format=zip
            roomfall.exe roomfall.com ${CMAKE_INSTALL_DOCDIR}
    COMMAND ${MAKENSIS} -V2 -WX -DVERSION=${PROJECT_VERSION} -DFILES=${staged}
            -DINSTALLER=${PROJECT_BINARY_DIR}/${name}-setup.exe ${CMAKE_CURRENT_SOURCE_DIR}/installer.nsi)
add_dependencies(windows_packages roomfall launcher)
