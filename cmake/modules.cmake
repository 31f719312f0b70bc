# How the project's own targets are declared.

if(ROOMFALL_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

if(EMSCRIPTEN)
    # toml++ reports by throwing. Emscripten's other way with exceptions sends most calls through JavaScript.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fwasm-exceptions>)
    add_link_options(-fwasm-exceptions -sALLOW_MEMORY_GROWTH=1 -sWASM_BIGINT=1 -sTOTAL_STACK=5MB)
    # Compiling for size, Emscripten inlines nothing, and even array[i] is a call. WebKitGTK 2.50 now and then gets a
    # wrong result, or traps, in a loop full of such calls while its other thread is compiling them.
    add_compile_options(-finline-functions)
endif()

if(WIN32)
    add_link_options(-static -Wl,--gc-sections)
endif()

add_library(roomfall_warnings INTERFACE)
target_compile_options(roomfall_warnings INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
    # g++ 12 sees an overlap that is not there in every "literal" + std::string (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    $<$<BOOL:${ROOMFALL_WERROR}>:-Werror>)

# So the names in a module's unnamed namespaces must differ from file to file.
function(roomfall_unite target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${ROOMFALL_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# roomfall_module(name [FOLDERS folders...] [PUBLIC libraries...] [PRIVATE libraries...])
# The library roomfall::name, made of every source file in the current folder and in `folders`.
function(roomfall_module name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;PUBLIC;PRIVATE")
    list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp ${arg_FOLDERS})
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(roomfall_${name} STATIC ${sources})
    add_library(roomfall::${name} ALIAS roomfall_${name})
    target_include_directories(roomfall_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(roomfall_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE} roomfall_warnings)
    roomfall_unite(roomfall_${name})
endfunction()

# roomfall_tests(name libraries...)
# The program name_tests, made of every source file in the current folder. Its tests carry the label `name`.
function(roomfall_tests name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name}_tests ${sources})
    target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_compile_definitions(${name}_tests PRIVATE ROOMFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    # Test bodies are long and run once: optimising them costs more than it saves.
    target_compile_options(${name}_tests PRIVATE -O0)
    target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main roomfall_warnings)
    roomfall_unite(${name}_tests)
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES LABELS ${name} TIMEOUT 600 ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

# roomfall_add_folders([EXCEPT names...])
# Adds each folder below the current one that has a CMakeLists.txt.
function(roomfall_add_folders)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "" EXCEPT)
    file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    list(TRANSFORM folders REPLACE "/.*" "")
    list(REMOVE_ITEM folders "" ${arg_EXCEPT})
    foreach(folder IN LISTS folders)
        add_subdirectory(${folder})
    endforeach()
endfunction()
