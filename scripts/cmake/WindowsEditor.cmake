# What the editor has on Windows alone. It takes its players from the default build.
enable_language(RC)
target_sources(diorama_headless_gl PRIVATE app/player/windows/WglContext.cpp)
target_link_libraries(diorama_headless_gl PRIVATE opengl32)

# Only a static C++ library takes the functions of FolderListing.cpp in place of MinGW's.
target_link_options(diorama_authoring INTERFACE -static-libstdc++ LINKER:--undefined=_wopendir)

set(icon ${generated}/diorama.ico)
add_custom_command(OUTPUT ${icon} COMMAND icotool --create --output ${icon} ${built_share}/drawn-icons/diorama.png
                   DEPENDS diorama_resources)
file(CONFIGURE OUTPUT ${generated}/diorama.rc CONTENT
     "IDI_ICON1 ICON \"${icon}\"\n1 24 \"${PROJECT_SOURCE_DIR}/resources/desktop/diorama.manifest\"\n")
set_source_files_properties(${generated}/diorama.rc PROPERTIES OBJECT_DEPENDS ${icon})
add_library(diorama_manifest OBJECT ${generated}/diorama.rc)
target_link_libraries(diorama PRIVATE diorama_manifest)

add_executable(diorama-launcher WIN32 app/launcher/windows/Launcher.cpp io/files/editor/windows/System.cpp)
target_include_directories(diorama-launcher PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(diorama-launcher PRIVATE diorama_manifest)
target_link_options(diorama-launcher PRIVATE -municode -static LINKER:--gc-sections)
set_target_properties(diorama-launcher PROPERTIES OUTPUT_NAME Diorama RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(diorama diorama-launcher)
install(TARGETS diorama-launcher DESTINATION .)

file(CREATE_LINK ${players_folder} ${built_share}/players SYMBOLIC)
file(MAKE_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/build/bin/diorama-player ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/diorama-player SYMBOLIC)
install(PROGRAMS ${PROJECT_SOURCE_DIR}/build/bin/diorama-player DESTINATION bin)

# The libraries lie beside the program in the build too, so that the tests run what is shipped.
file(GLOB libraries ${WINDOWS_LIBRARIES}/bin/*.dll)
foreach(name libstdc++-6 libgcc_s_seh-1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}.dll OUTPUT_VARIABLE library
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND libraries ${library})
endforeach()
list(APPEND libraries /usr/x86_64-w64-mingw32/lib/libwinpthread-1.dll)
file(COPY ${libraries} ${WINDOWS_LIBRARIES}/plugins/platforms ${WINDOWS_LIBRARIES}/plugins/imageformats
     DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
file(GLOB qt_catalogues /usr/share/qt6/translations/qtbase_ru.qm /usr/share/qt6/translations/qtbase_he.qm)
file(COPY ${qt_catalogues} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/translations)
file(WRITE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/qt.conf "[Paths]\nPlugins = .\n")
install(DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} DESTINATION . FILES_MATCHING PATTERN *.dll PATTERN *.qm PATTERN qt.conf
        REGEX "Qt6Test|libout123|libsyn123|libvorbisfile|qminimal|qoffscreen" EXCLUDE)
install(DIRECTORY ${WINDOWS_LIBRARIES}/notices DESTINATION share/diorama PATTERN rapidcheck.txt EXCLUDE)
install(DIRECTORY /usr/share/common-licenses DESTINATION share/diorama/notices)
foreach(package gcc-mingw-w64-base mingw-w64-common)
    install(FILES /usr/share/doc/${package}/copyright DESTINATION share/diorama/notices RENAME ${package}.txt)
endforeach()
