cmake_minimum_required(VERSION 3.25)
project(Diorama VERSION 0.2.0 DESCRIPTION "An editor for grid maps, planets and tank levels" LANGUAGES C CXX)

option(DIORAMA_SANITIZE "Build with ASan and UBSan" OFF)
option(DIORAMA_FUZZ "Build for libFuzzer too, which takes Clang" OFF)

option(DIORAMA_ONLY_PLAYERS "Build the players, and no editor" OFF)
option(DIORAMA_PYTHON "Build the Python module, unless with sanitizers" OFF)
set(Python_EXECUTABLE /usr/bin/python3 CACHE FILEPATH "The Python that the module is built for")

include(scripts/cmake/Compiler.cmake)
if(CMAKE_CROSSCOMPILING)
    include(scripts/cmake/Cross.cmake)
endif()
include(scripts/cmake/Runtime.cmake)

if(DIORAMA_ONLY_PLAYERS)
    include(scripts/cmake/Player.cmake)
    return()
endif()
add_runtime_library(diorama_runtime)
embed_resources(${generated}/Embedded.cpp)
target_sources(diorama_runtime PRIVATE ${kind_list} ${generated}/Embedded.cpp)
if(NOT CMAKE_CROSSCOMPILING)
    include(scripts/cmake/Player.cmake)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGLWidgets Concurrent Test)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Sdl REQUIRED sdl2)
pkg_check_modules(Text REQUIRED IMPORTED_TARGET freetype2 harfbuzz fribidi libunibreak)
# On Debian 13 these add -pthread, which nothing needs, and which would spoil the precompiled header.
set_property(TARGET PkgConfig::Text PROPERTY INTERFACE_COMPILE_OPTIONS "")
pkg_check_modules(Export REQUIRED IMPORTED_TARGET zlib minizip libdeflate)
pkg_check_modules(Import REQUIRED IMPORTED_TARGET libzstd sndfile)
find_library(Base64 b64 REQUIRED)
find_library(TinyGltf tinygltf REQUIRED)

# What only designers need of engine and io. Of those, only the folders named `import` use Qt.
sources_in(sources engine io)
list(FILTER sources INCLUDE REGEX "${authoring_sources}")
list(FILTER sources EXCLUDE REGEX /import/)
add_library(diorama_authoring STATIC ${sources})
target_link_libraries(diorama_authoring PUBLIC diorama_runtime PkgConfig::Export PRIVATE PkgConfig::Text ${Base64} ${TinyGltf})
target_precompile_headers(diorama_authoring REUSE_FROM diorama_runtime)

# Tests that draw need this too, and most of them link no Qt.
sources_in(sources app/cli/${system})
add_library(diorama_headless_gl STATIC app/cli/HeadlessGl.cpp ${sources})
target_link_libraries(diorama_headless_gl PUBLIC diorama_runtime)

# Everything of the `diorama` program but its main function, so that tests can drive it.
sources_in(sources io/import io/kinds/*/import widgets app/editor app/cli app/player/sdl)
list(FILTER sources EXCLUDE REGEX HeadlessGl)
# It plays a whole game in the player's own shell.
set(hosted_shell ${shell_sources})
list(FILTER hosted_shell EXCLUDE REGEX "DesktopPlatform|PlayerCall")
add_library(diorama_editor STATIC ${sources} ${hosted_shell})
# The moc of Qt 6.4 cannot parse <concepts>, so it is told that it has seen that header already.
set_target_properties(diorama_editor PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
target_compile_definitions(diorama_editor PUBLIC QT_NO_KEYWORDS)
set_source_files_properties(app/cli/CommandLine.cpp app/editor/actions/WindowActions.cpp app/python/Module.cpp PROPERTIES
                            COMPILE_DEFINITIONS DIORAMA_VERSION="${PROJECT_VERSION}")
target_link_libraries(diorama_editor PUBLIC diorama_authoring diorama_headless_gl Qt6::Widgets Qt6::OpenGLWidgets
                                            Qt6::Concurrent PkgConfig::Import PRIVATE Qt6::GuiPrivate)
# SDL is loaded at run time, if it is there.
target_include_directories(diorama_editor SYSTEM PUBLIC ${Sdl_INCLUDE_DIRS})
target_precompile_headers(diorama_editor PRIVATE ${common_headers} <QtWidgets>)

add_executable(diorama app/main.cpp)
target_link_libraries(diorama PRIVATE diorama_editor)

include(scripts/cmake/Resources.cmake)
if(WIN32)
    include(scripts/cmake/WindowsEditor.cmake)
else()
    include(scripts/cmake/LinuxEditor.cmake)
endif()
if(DIORAMA_PYTHON AND NOT DIORAMA_SANITIZE)
    include(scripts/cmake/Python.cmake)
endif()
include(scripts/cmake/Install.cmake)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
