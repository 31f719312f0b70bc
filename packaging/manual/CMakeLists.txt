# The manual page and the shells' completions, written from the program's own table of subcommands.

add_executable(write_manual main.cpp man_page.cpp completions.cpp)
target_link_libraries(write_manual PRIVATE roomfall::cli fmt::fmt roomfall_warnings)
set_target_properties(write_manual PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
roomfall_unite(write_manual)

configure_file(roomfall.6.in roomfall.6.in @ONLY)
set(here ${CMAKE_CURRENT_BINARY_DIR})
set(written ${here}/roomfall.6 ${here}/roomfall.bash ${here}/roomfall.zsh ${here}/roomfall.fish)
add_custom_command(OUTPUT ${written} COMMAND write_manual DEPENDS write_manual ${here}/roomfall.6.in VERBATIM
    COMMENT "Writing the manual page and the completions")
add_custom_target(manual ALL DEPENDS ${written})

install(FILES ${here}/roomfall.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${here}/roomfall.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME roomfall)
install(FILES ${here}/roomfall.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _roomfall)
install(FILES ${here}/roomfall.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
