# Run by CPack on the installed tree, before it is packed: makes it play from any folder, on this system or a later one.

if(NOT CPACK_GENERATOR STREQUAL "TGZ")
    return()
endif()
set(top ${CPACK_TEMPORARY_DIRECTORY})
set(own_libraries ${top}/lib/roomfall)

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The graphics driver is the player's, and needs the player's copies of these. Every desktop has them.
set(systems_own "^ld-linux" "^lib(c|m|dl|rt|pthread|stdc\\+\\+|gcc_s)\\.so" "^lib(X|xcb|GL|EGL|OpenGL|wayland)")
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${top}/bin/roomfall RESOLVED_DEPENDENCIES_VAR libraries
    PRE_EXCLUDE_REGEXES ${systems_own})

file(MAKE_DIRECTORY ${own_libraries})
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(REAL_PATH ${library} real)
    file(COPY_FILE ${real} ${own_libraries}/${name})
    run(patchelf --set-rpath $ORIGIN ${own_libraries}/${name})

    cmake_path(GET real FILENAME real_name)
    execute_process(COMMAND dpkg-query --search */${real_name} OUTPUT_VARIABLE owner ERROR_QUIET)
    string(REGEX MATCH "^[^:]+" owner "${owner}")
    if(EXISTS /usr/share/doc/${owner}/copyright)
        file(COPY_FILE /usr/share/doc/${owner}/copyright ${top}/share/doc/roomfall/licences/${owner}.txt)
    else()
        message(WARNING "The licence of ${name} was not found. Add it if you pass this copy on.")
    endif()
endforeach()
run(patchelf --set-rpath $ORIGIN/../lib/roomfall ${top}/bin/roomfall)
file(CREATE_LINK bin/roomfall ${top}/roomfall SYMBOLIC)

# Whatever the builder's umask.
run(chmod -R u=rwX,go=rX ${top})
