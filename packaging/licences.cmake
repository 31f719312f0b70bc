# Installs our licence, and those of the font and the libraries that are compiled into the program.
# Each text is taken from the copy that the build used: the fetched sources, or the system's package.

set(licence_list "")

# install_licence(title name package...): `name` is the dependency's in third_party/, and the installed file's.
function(install_licence title name)
    set(patterns "")
    if(NOT name MATCHES "^font-")
        FetchContent_GetProperties(${name} SOURCE_DIR fetched)
    endif()
    if(fetched)
        list(APPEND patterns ${fetched}/LICENSE* ${fetched}/COPYING* ${fetched}/copying*)
    endif()
    foreach(package IN LISTS ARGN name)
        list(APPEND patterns /usr/share/doc/${package}/copyright /usr/share/licenses/${package}/*)
    endforeach()
    foreach(pattern IN LISTS patterns)
        file(GLOB found LIST_DIRECTORIES false ${pattern})
        if(found)
            list(GET found 0 found)
            file(REAL_PATH ${found} found)
            install(FILES ${found} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${name}.txt)
            set(licence_list "${licence_list}  licences/${name}.txt: ${title}\n" PARENT_SCOPE)
            return()
        endif()
    endforeach()
    install(CODE "message(WARNING [[The licence of ${title} was not found. Add it if you pass this copy on.]])")
endfunction()

if("${ROOMFALL_FONTS}" MATCHES "Manrope")
    install_licence("The Manrope font" font-manrope fonts-manrope ttf-manrope manrope-fonts)
endif()
if("${ROOMFALL_FONTS}" MATCHES "DejaVu")
    install_licence("The DejaVu Sans font" font-dejavu fonts-dejavu-core ttf-dejavu dejavu-sans-fonts)
endif()
install_licence("CLI11" CLI11 libcli11-dev cli11 cli11-devel)
install_licence("Dear ImGui" imgui libimgui-dev)
install_licence("{fmt}" fmt libfmt-dev)
install_licence("glad" glad python3-glad glad2)
install_licence("GLFW" glfw3 libglfw3-dev glfw)
install_licence("GLM" glm libglm-dev glm-devel)
install_licence("JSON for Modern C++" nlohmann_json nlohmann-json3-dev nlohmann-json json-devel)
install_licence("stb" stb libstb-dev stb-devel)
install_licence("tl::expected" tl-expected libexpected-dev expected-devel)
install_licence("toml++" tomlplusplus libtomlplusplus-dev)
install_licence("UTF8-CPP" utf8cpp libutfcpp-dev utf8cpp-devel)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS LICENSE)
file(READ LICENSE own_licence)
file(CONFIGURE OUTPUT packaging/copyright @ONLY CONTENT [[
@own_licence@
The program also holds work by others, under the licences in these files:

@licence_list@]])
install(FILES ${PROJECT_BINARY_DIR}/packaging/copyright TYPE DOC)
