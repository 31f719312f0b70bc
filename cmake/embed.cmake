# Compiles files into the program. Run as a script, it turns INPUT into the C++ file OUTPUT that defines SYMBOL.

if(CMAKE_SCRIPT_MODE_FILE)
    file(READ ${INPUT} hex HEX)
    file(SIZE ${INPUT} size)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    # Not by a compile option, since a file with options of its own is left out of the unity build.
    file(WRITE ${OUTPUT} "#pragma GCC diagnostic ignored \"-Woverlength-strings\"\n"
                         "extern const char ${SYMBOL}[] = \"${escaped}\";\n"
                         "extern const unsigned ${SYMBOL}_size = ${size};\n")
    return()
endif()

# roomfall_embed(target name=path...)
# Adds the files to `target`, with the table that src/assets/assets.hpp declares.
function(roomfall_embed target)
    set(entries ${ARGN})
    list(SORT entries)
    foreach(entry IN LISTS entries)
        string(REGEX MATCH "^([^=]+)=(.+)$" _ "${entry}")
        set(name ${CMAKE_MATCH_1})
        set(path ${CMAKE_MATCH_2})
        string(MAKE_C_IDENTIFIER "roomfall_${name}" symbol)
        set(source ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.cpp)
        add_custom_command(OUTPUT ${source} DEPENDS ${path} ${CMAKE_CURRENT_FUNCTION_LIST_FILE} VERBATIM
            COMMAND ${CMAKE_COMMAND} -DINPUT=${path} -DOUTPUT=${source} -DSYMBOL=${symbol}
                    -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
            COMMENT "Embedding ${name}")
        target_sources(${target} PRIVATE ${source})
        string(APPEND declarations "extern const char ${symbol}[];\nextern const unsigned ${symbol}_size;\n")
        string(APPEND rows "        {\"${name}\", {${symbol}, ${symbol}_size}},\n")
    endforeach()
    file(CONFIGURE OUTPUT table.cpp @ONLY CONTENT [[
#include "assets/assets.hpp"
@declarations@
const std::vector<roomfall::assets::File>& roomfall::assets::all() {
    static const std::vector<File> files{
@rows@    };
    return files;
}
]])
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/table.cpp)
endfunction()
