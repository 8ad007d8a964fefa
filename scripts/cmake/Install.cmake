# `cmake --install`, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)
set(share share/diorama)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)

install(TARGETS diorama DESTINATION bin)
foreach(folder ${shipped_folders})
    install(DIRECTORY ${folder} DESTINATION ${share})
endforeach()
install(DIRECTORY ${built_share}/translations ${built_share}/drawn-icons DESTINATION ${share})
# The players of one kind, and those for the web and for Windows once scripts/build-players has made them.
install(DIRECTORY ${players_folder} DESTINATION ${share})
# These are headers, so the program holds their code.
foreach(package nlohmann-json3-dev libglm-dev libexpected-dev libfmt-dev libfast-float-dev libstb-dev libxxhash-dev
                libutfcpp-dev)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION ${share}/notices RENAME ${package}.txt OPTIONAL)
endforeach()
if(WIN32)
    return()
endif()

install(FILES ${desktop}/diorama.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/diorama.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/diorama.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/diorama.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Diorama's maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Edit and playtest small worlds, and export them as games for Linux, the web and Windows.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, libgl1, libsdl2-2.0-0, fonts-dejavu-core")
if(TARGET diorama_python)
    math(EXPR next_python "${Python_VERSION_MINOR} + 1")
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS
           ", python3 (>= 3.${Python_VERSION_MINOR}), python3 (<< 3.${next_python}), python3-numpy")
endif()
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "git, blender")
include(CPack)
