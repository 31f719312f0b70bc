# Run by Node.js. Its libraries are the page's own; only the slow last pass over the whole program is left out.
add_executable(web_replay main.cpp)
target_link_libraries(web_replay PRIVATE roomfall::play roomfall_warnings)
target_link_options(web_replay PRIVATE -O0 -sNODERAWFS=1 -sENVIRONMENT=node -sEXIT_RUNTIME=1 -sWASM_ASYNC_COMPILATION=0)
