# Run by CPack on the installed tree, before it is packed: adds and moves what Debian's policy asks for.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

execute_process(COMMAND date --utc --rfc-email --date=${CPACK_ROOMFALL_RELEASE_DATE}
    OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)
set(name ${CPACK_PACKAGE_NAME})
file(WRITE ${share}/doc/${name}/changelog "${name} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Release ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}")
run(gzip -9n ${share}/doc/${name}/changelog)

if(name STREQUAL "roomfall")
    run(gzip -9n ${share}/man/man6/roomfall.6)
    file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
    file(WRITE ${share}/lintian/overrides/roomfall
        "# The program is also a tool for scripts, and /usr/games is missing from the PATH of root and of services.\n"
        "roomfall: package-section-games-but-contains-no-game\n")
elseif(NOT EXISTS ${share}/${name}/site/index.html)
    message(WARNING "${name} is packed without the web page. `./run.sh web --no-serve` builds it.")
endif()

# Whatever the builder's umask.
run(chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY})
