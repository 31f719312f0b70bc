roomfall_module(web PUBLIC roomfall::app PRIVATE glad)
target_sources(roomfall_web PRIVATE ../platform/pads.cpp)

set(ROOMFALL_SITE ${PROJECT_BINARY_DIR}/site CACHE PATH "Where the page's files go, with nothing else")

add_executable(roomfall main.cpp)
target_link_libraries(roomfall PRIVATE roomfall::web roomfall_warnings)
target_link_options(roomfall PRIVATE --bind --no-entry -sMODULARIZE=1 -sEXPORT_ES6=1 -sENVIRONMENT=web
    -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM=1 -sEXPORTED_RUNTIME_METHODS=FS -sINITIAL_MEMORY=64MB)
set_target_properties(roomfall PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB page CONFIGURE_DEPENDS page/*)
add_custom_target(site ALL VERBATIM COMMENT "Gathering the page"
    COMMAND ${CMAKE_COMMAND} -E make_directory ${ROOMFALL_SITE}
    COMMAND ${CMAKE_COMMAND} -E copy_if_different ${page} ${PROJECT_SOURCE_DIR}/textures/icon.png
            ${PROJECT_BINARY_DIR}/licences.txt $<TARGET_FILE:roomfall> $<TARGET_FILE_DIR:roomfall>/roomfall.wasm
            ${ROOMFALL_SITE}
    COMMAND ${CMAKE_COMMAND} -DSITE=${ROOMFALL_SITE} -P ${CMAKE_CURRENT_SOURCE_DIR}/worker/write.cmake)
add_dependencies(site roomfall)
