roomfall_module(assets)

file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/data/* ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/textures/*.png)
if(ROOMFALL_HEADLESS)
    list(FILTER names INCLUDE REGEX "^data/")
endif()
list(TRANSFORM names REPLACE "^(.+)$" "\\1=${PROJECT_SOURCE_DIR}/\\1")
roomfall_embed(roomfall_assets ${names} ${ROOMFALL_FONTS})
