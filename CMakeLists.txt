cmake_minimum_required(VERSION 3.25)
project(Diorama VERSION 0.1.0 DESCRIPTION "An editor for grid maps, planets and tank levels" LANGUAGES C CXX)

option(DIORAMA_SANITIZE "Build with ASan and UBSan" OFF)

include(scripts/cmake/Compiler.cmake)
if(CMAKE_CROSSCOMPILING)
    include(scripts/cmake/Cross.cmake)
endif()
include(scripts/cmake/Runtime.cmake)

if(CMAKE_CROSSCOMPILING)
    include(scripts/cmake/Player.cmake)
    return()
endif()
add_runtime_library(diorama_runtime)
include(scripts/cmake/Player.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGLWidgets Svg Concurrent Test LinguistTools)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Export REQUIRED IMPORTED_TARGET zlib minizip)
pkg_check_modules(Import REQUIRED IMPORTED_TARGET libzstd sndfile assimp)
pkg_check_modules(Egl REQUIRED IMPORTED_TARGET egl)

# What only designers need, and has no Qt.
sources_in(sources engine io)
list(FILTER sources INCLUDE REGEX "${authoring_sources}")
list(FILTER sources EXCLUDE REGEX "^io/import/")
add_library(diorama_authoring STATIC ${sources})
target_link_libraries(diorama_authoring PUBLIC diorama_runtime PkgConfig::Export)
target_precompile_headers(diorama_authoring REUSE_FROM diorama_runtime)

# Everything of the `diorama` program but its main function, so that tests can drive it.
sources_in(sources io/import widgets app/editor app/cli app/player/sdl)
add_library(diorama_editor STATIC ${sources})
# The moc of Qt 6.4 cannot parse <concepts>, so it is told that it has seen that header already.
set_target_properties(diorama_editor PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
target_compile_definitions(diorama_editor PUBLIC QT_NO_KEYWORDS DIORAMA_VERSION="${PROJECT_VERSION}")
target_link_libraries(diorama_editor PUBLIC diorama_authoring Qt6::Widgets Qt6::OpenGLWidgets Qt6::Svg Qt6::Concurrent
                                            PkgConfig::Import PkgConfig::Egl PkgConfig::Sdl)
target_precompile_headers(diorama_editor PRIVATE ${common_headers} <QtWidgets>)

add_executable(diorama app/main.cpp)
target_link_libraries(diorama PRIVATE diorama_editor)

# The build folder has the layout of an installation, so the program finds its resources one way.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/diorama)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/share/diorama/docs SYMBOLIC)
foreach(folder stock sample icons player)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources/${folder} ${PROJECT_BINARY_DIR}/share/diorama/${folder} SYMBOLIC)
endforeach()

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
