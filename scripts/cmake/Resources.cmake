# What the editor reads from share/diorama.
set(built_share ${PROJECT_BINARY_DIR}/share/diorama)

# The build folder has the layout of an installation, so the program finds its resources one way.
set(shipped_folders docs resources/stock resources/sample resources/templates resources/icons resources/player
    resources/scripts resources/blender)
file(MAKE_DIRECTORY ${built_share})
foreach(folder ${shipped_folders})
    cmake_path(GET folder FILENAME name)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${built_share}/${name} SYMBOLIC)
endforeach()

# Drawn here, so that the editor needs no SVG library. Each size that it shows divides this one, or nearly.
find_program(RSVG rsvg-convert REQUIRED)
file(GLOB icons CONFIGURE_DEPENDS resources/icons/*.svg)
file(MAKE_DIRECTORY ${built_share}/drawn-icons ${built_share}/translations)
foreach(icon ${icons})
    cmake_path(GET icon STEM name)
    set(drawn ${built_share}/drawn-icons/${name}.png)
    add_custom_command(OUTPUT ${drawn} COMMAND ${RSVG} --width 96 --output ${drawn} ${icon} DEPENDS ${icon})
    list(APPEND built_resources ${drawn})
endforeach()

# An export takes the player's menus from the same catalogues as the editor, as .po files that need no Qt.
find_program(LCONVERT lconvert REQUIRED PATHS /usr/lib/qt6/bin PATH_SUFFIXES bin HINTS /usr/lib/qt6 ${QT6_INSTALL_PREFIX})
file(GLOB catalogues translations/*.ts)
foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM name)
    foreach(converted ${built_share}/translations/${name}.qm ${built_share}/translations/${name}.po)
        add_custom_command(OUTPUT ${converted} COMMAND ${LCONVERT} -i ${catalogue} -o ${converted} DEPENDS ${catalogue})
        list(APPEND built_resources ${converted})
    endforeach()
endforeach()
add_custom_target(diorama_resources DEPENDS ${built_resources})
add_dependencies(diorama_authoring diorama_resources)
