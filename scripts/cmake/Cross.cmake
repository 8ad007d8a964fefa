# What differs when the player is built for the web or for Windows.

# Where the editor of the default build looks for players.
set(players_folder ${PROJECT_SOURCE_DIR}/build/share/diorama/players)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${players_folder})

# The libraries are headers only, but /usr/include also has this system's C library, which must stay out of reach.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/header-libraries.txt libraries)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/libraries)
foreach(library ${libraries})
    file(CREATE_LINK /usr/include/${library} ${PROJECT_BINARY_DIR}/libraries/${library} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/libraries)
