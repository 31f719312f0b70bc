# What `cmake --install` puts where, and the Debian package and the tarball that `cpack -G "DEB;TGZ"` makes of it.

include(GNUInstallDirs)
set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(share ${CMAKE_INSTALL_DATADIR})
set(release_date 2026-12-25)
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# If `sudo cmake --install` were the first to write this, cpack could not write it afterwards.
if(NOT EXISTS ${PROJECT_BINARY_DIR}/install_manifest.txt)
    file(TOUCH ${PROJECT_BINARY_DIR}/install_manifest.txt)
endif()

# A library that was found outside the system's folders must be found there again when the program runs.
set_target_properties(roomfall PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS roomfall)

install(FILES ${packaging}/roomfall.desktop DESTINATION ${share}/applications)
install(FILES ${packaging}/roomfall.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${packaging}/roomfall-48.png DESTINATION ${share}/icons/hicolor/48x48/apps RENAME roomfall.png)
install(FILES textures/icon.png DESTINATION ${share}/icons/hicolor/128x128/apps RENAME roomfall.png)
configure_file(${packaging}/metainfo.xml.in packaging/local.roomfall.roomfall.metainfo.xml @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/packaging/local.roomfall.roomfall.metainfo.xml DESTINATION ${share}/metainfo)

include(${packaging}/documents.cmake)

# Its writer has to run here.
if(NOT CMAKE_CROSSCOMPILING)
    add_subdirectory(${packaging}/manual)
endif()

if(NOT LINUX)
    return()
endif()
set(ROOMFALL_MAINTAINER "The Roomfall authors <roomfall@example.invalid>" CACHE STRING "Who answers for the .deb")
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT ${ROOMFALL_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "3D block-stacking game")
set(CPACK_PACKAGE_DESCRIPTION_FILE ${packaging}/description.txt)
set(CPACK_PRE_BUILD_SCRIPTS ${packaging}/debian.cmake ${packaging}/tarball.cmake)
set(CPACK_PACKAGE_FILE_NAME roomfall-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_ROOMFALL_RELEASE_DATE ${release_date})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
# dpkg-shlibdeps sees only what is linked. These are opened while the game runs.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    libgl1 libegl1 libgl1-mesa-dri              # OpenGL, and a driver that needs no GPU.
    libxrandr2 libxi6 libxcursor1 libxinerama1  # By GLFW, for full screen, the refresh rate and the pointer.
    fonts-dejavu-core "fonts-wqy-microhei | fonts-noto-cjk"
    hicolor-icon-theme)
add_subdirectory(${packaging}/server)
include(CPack)
