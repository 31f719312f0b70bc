include(GoogleTest)
if(WIN32)
    add_subdirectory(windows)
elseif(LINUX)
    roomfall_add_folders(EXCEPT windows)
else()
    # These need X11, Linux's system calls or Debian's tools.
    roomfall_add_folders(EXCEPT windows window platform package)
endif()
