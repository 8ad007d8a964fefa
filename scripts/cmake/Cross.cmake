# What differs when a program is built for the web or for Windows.

# Where the editor of the default build looks for players.
set(players_folder ${PROJECT_SOURCE_DIR}/build/share/diorama/players)
if(DIORAMA_ONLY_PLAYERS)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${players_folder})
else()
    # Large files of templates pass the usual limit on sections.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    # As on Linux. Windows gives a thread a quarter of it.
    add_link_options(LINKER:--stack,8388608)
endif()

# The libraries are headers only, but /usr/include also has this system's C library, which must stay out of reach.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/header-libraries.txt libraries)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/libraries)
foreach(library ${libraries})
    file(CREATE_LINK /usr/include/${library} ${PROJECT_BINARY_DIR}/libraries/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/libraries)
