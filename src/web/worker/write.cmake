# Puts the program's size into SITE/index.html, and writes SITE/service-worker.js: the name and hash of each of the
# folder's other files, and then worker.js. A browser looks for a new release by comparing that one file.

file(REAL_PATH ${SITE} SITE)  # With a relative one, the glob finds nothing.
file(SIZE ${SITE}/roomfall.wasm bytes)
file(READ ${SITE}/index.html page)
string(REPLACE PROGRAM_BYTES ${bytes} page "${page}")
file(WRITE ${SITE}/index.html "${page}")

file(GLOB names RELATIVE ${SITE} ${SITE}/*)
list(REMOVE_ITEM names service-worker.js)
foreach(name IN LISTS names)
    file(SHA256 ${SITE}/${name} hash)
    string(APPEND rows "    '${name}': '${hash}',\n")
endforeach()
string(SHA256 release "${rows}")
file(READ ${CMAKE_CURRENT_LIST_DIR}/worker.js worker)
file(WRITE ${SITE}/service-worker.js "const release = '${release}';\nconst files = {\n${rows}};\n\n${worker}")
