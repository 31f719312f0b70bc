# Installs the manual, our licence, and those of the font and the libraries that are compiled into the program.

set(root ${PROJECT_SOURCE_DIR})
# In the checkout's layout, so that the links between them hold. The data files are examples: the game has its own.
install(FILES ${root}/README.md ${root}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY ${root}/docs ${root}/data DESTINATION ${CMAKE_INSTALL_DOCDIR} PATTERN bot EXCLUDE)
install(FILES ${root}/third_party/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/third_party)

set(licence_list "")

# install_licence(title name package...): `name` is the dependency's in third_party/, and the installed file's.
function(install_licence title name)
    find_licence(found ${name} ${ARGN})
    if(found)
        install(FILES ${found} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${name}.txt)
        set(licence_list "${licence_list}  licences/${name}.txt: ${title}\n" PARENT_SCOPE)
    else()
        install(CODE "message(WARNING [[The licence of ${title} was not found. Add it if you pass this copy on.]])")
    endif()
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
install_licence("giflib" GIF libgif-dev giflib)
install_licence("glad" glad python3-glad glad2)
install_licence("GLFW" glfw3 libglfw3-dev glfw)
install_licence("GLM" glm libglm-dev glm-devel)
install_licence("JSON for Modern C++" nlohmann_json nlohmann-json3-dev nlohmann-json json-devel)
install_licence("libexif" exif libexif-dev libexif)
install_licence("stb" stb libstb-dev stb-devel)
install_licence("tl::expected" tl-expected libexpected-dev expected-devel)
install_licence("toml++" tomlplusplus libtomlplusplus-dev)
install_licence("UTF8-CPP" utf8cpp libutfcpp-dev utf8cpp-devel)
install_licence("utf8proc" utf8proc libutf8proc-dev libutf8proc)
install_licence("zlib" zlib zlib1g-dev)
if(WIN32)
    install_licence("OpenAL Soft" OpenAL)
    install_licence("The MinGW-w64 runtime" mingw-w64 mingw-w64-common)
else()
    install_licence("Boost" Boost libboost1.??-dev boost boost-libs)
    install_licence("OpenSSL" OpenSSL libssl-dev openssl openssl-libs)
endif()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/LICENSE)
file(READ ${root}/LICENSE own_licence)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/packaging/copyright @ONLY CONTENT [[
@own_licence@
The program also holds work by others, under the licences in these files:

@licence_list@]])
install(FILES ${PROJECT_BINARY_DIR}/packaging/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})
