find_package(rapidcheck REQUIRED)
find_package(Catch2 QUIET)
# Without -noreset, the server forgets its keyboard layout and refuses clients whenever the last one has left.
set(window_launcher xvfb-run --auto-servernum "--server-args=-screen 0 1600x1000x24 -noreset")
set(test_environment RC_PARAMS=seed=1 SDL_AUDIODRIVER=dummy
    LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt)

if(WIN32)
    # A test with no application does not look beside itself. Wine passes this on as QT_PLUGIN_PATH.
    list(APPEND test_environment WINEQT_PLUGIN_PATH=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endif()

# The tests' own code is not worth optimising: it only slows the build.
add_compile_options(-O0)

sources_in(sources support)
add_library(diorama_test_support STATIC ${sources})
set_source_files_properties(support/Support.cpp fuzz/Readers.cpp PROPERTIES
                            COMPILE_DEFINITIONS DIORAMA_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(diorama_test_support PUBLIC diorama_authoring diorama_headless_gl rapidcheck)
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
    target_link_libraries(diorama_test_support PUBLIC Catch2::Catch2)
endif()

# A library of one file, to own the header that all test programs without Qt precompile.
add_library(diorama_test_header OBJECT Precompiled.cpp)
target_link_libraries(diorama_test_header PUBLIC diorama_test_support)
target_precompile_headers(diorama_test_header PRIVATE ${common_headers} support/Catch.h)

add_library(diorama_qt_test_header OBJECT Precompiled.cpp)
target_link_libraries(diorama_qt_test_header PUBLIC diorama_test_support diorama_editor Qt6::Test)
target_precompile_headers(diorama_qt_test_header PRIVATE ${common_headers} support/Catch.h <QtWidgets> <QTest>)

# Makes the program test-NAME from the files below FOLDERS. QT links the editor, and WINDOW runs it under Xvfb.
function(add_test_program name)
    cmake_parse_arguments(PARSE_ARGV 1 test "QT;WINDOW" "EXCEPT" "FOLDERS")
    sources_in(sources ${test_FOLDERS})
    if(test_EXCEPT)
        list(FILTER sources EXCLUDE REGEX ${test_EXCEPT})
    endif()
    if(NOT sources)
        return()
    endif()
    add_executable(test-${name} ${sources})
    set(header diorama_test_header)
    if(test_QT)
        set(header diorama_qt_test_header)
        add_dependencies(test-${name} diorama)
    endif()
    target_link_libraries(test-${name} PRIVATE ${header})
    target_precompile_headers(test-${name} REUSE_FROM ${header})
    set(launcher "")
    if(WIN32)
        target_link_libraries(test-${name} PRIVATE diorama_manifest)
        set(launcher ${window_launcher} ${CMAKE_CURRENT_SOURCE_DIR}/wine)
        set(filter ~[linux]~[.])
    elseif(test_WINDOW)
        set(launcher ${window_launcher})
    endif()
    add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:test-${name}> ${filter})
    set_tests_properties(${name} PROPERTIES TIMEOUT 1500 ENVIRONMENT "${test_environment}")
endfunction()

add_test_program(engine FOLDERS engine EXCEPT "^engine/(kinds|make)/")
add_test_program(make FOLDERS engine/make)
add_test_program(grid FOLDERS engine/kinds/grid)
add_test_program(planet FOLDERS engine/kinds/planet)
add_test_program(tank FOLDERS engine/kinds/tank)
add_test_program(contract FOLDERS engine/kinds/contract)
add_test_program(io FOLDERS io EXCEPT "^io/(import|merge)/")
add_test_program(merge FOLDERS io/merge)
add_test_program(import QT FOLDERS io/import)
add_test_program(cli QT FOLDERS app/cli)
add_test_program(readers QT FOLDERS fuzz formats EXCEPT /Fuzzer.cpp)
add_test_program(editor QT WINDOW FOLDERS app/editor widgets)
find_library(Sdl SDL2 REQUIRED)
target_link_libraries(test-editor PRIVATE ${Sdl})
add_test_program(player FOLDERS app/player EXCEPT "^app/player/ports/")
target_sources(test-player PRIVATE ${shell_sources})
# The longest start first, so that neither core waits for one at the end.
set_tests_properties(editor grid player PROPERTIES COST 100)
if(WIN32)
    return()
endif()

add_test(NAME manual-git COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual ${PROJECT_SOURCE_DIR}/docs/git.md ${PROJECT_BINARY_DIR})

# These need Blender or Weston. Like the others with this label, they run only in the slow stage.
add_test(NAME manual-blender COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual ${PROJECT_SOURCE_DIR}/docs/blender.md ${PROJECT_BINARY_DIR})
add_test(NAME editor-blender COMMAND ${window_launcher} $<TARGET_FILE:test-editor> [blender])
add_test(NAME editor-wayland COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/weston $<TARGET_FILE:test-editor> [wayland])
set_tests_properties(manual-blender editor-blender editor-wayland PROPERTIES LABELS cross ENVIRONMENT "${test_environment}")

if(TARGET diorama_python)
    add_test(NAME python COMMAND Python::Interpreter -B -m pytest -q -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/python)
    set_tests_properties(python PROPERTIES TIMEOUT 900
        ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/python-data"
        ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${PROJECT_BINARY_DIR}/bin)
    add_test(NAME editor-scripts COMMAND ${window_launcher} $<TARGET_FILE:test-editor> [python])
    set_tests_properties(editor-scripts PROPERTIES TIMEOUT 900 ENVIRONMENT "${test_environment}")
endif()

# These start exported games. The label marks those that need scripts/build-players, and only the ports preset runs them.
if(NOT DIORAMA_SANITIZE)
    sources_in(sources app/player/ports)
    add_executable(test-ports ${sources} app/cli/RunProgram.cpp)
    target_link_libraries(test-ports PRIVATE diorama_qt_test_header)
    target_precompile_headers(test-ports REUSE_FROM diorama_qt_test_header)
    add_dependencies(test-ports diorama diorama-player)
    function(add_port_test name environment)
        add_test(NAME port-${name} COMMAND ${window_launcher} $<TARGET_FILE:test-ports> "${ARGN}")
        set_tests_properties(port-${name} PROPERTIES TIMEOUT 900 ENVIRONMENT "${test_environment};${environment}")
    endfunction()
    add_port_test(linux DIORAMA_PORT=linux ~[web])
    add_port_test(windows DIORAMA_PORT=windows ~[web]~[linux])
    # Headless, it has no keyboard layout, and is sent every key with a foreign letter instead.
    add_port_test(chromium DIORAMA_PORT=web ~[linux]~[layouts])
    foreach(browser firefox webkit)
        add_port_test(${browser} "DIORAMA_PORT=web;DIORAMA_BROWSER=${browser}" ~[linux]~[chromium]~[long])
    endforeach()
    set_tests_properties(port-windows port-chromium port-firefox port-webkit PROPERTIES LABELS cross)
endif()

foreach(scale 1.25 1.5 2)
    add_test(NAME editor-at-scale-${scale} COMMAND ${window_launcher} $<TARGET_FILE:test-editor> [scale])
    set_tests_properties(editor-at-scale-${scale} PROPERTIES ENVIRONMENT "${test_environment};QT_SCALE_FACTOR=${scale}")
endforeach()

# Not a test: scripts/bench runs it.
if(NOT DIORAMA_SANITIZE)
    sources_in(sources bench)
    add_executable(diorama-bench ${sources} app/editor/Window.cpp)
    target_link_libraries(diorama-bench PRIVATE diorama_qt_test_header)
    target_precompile_headers(diorama-bench REUSE_FROM diorama_qt_test_header)
    # The linker would take this file's unoptimised copies of the level's templates over the libraries' own.
    set_source_files_properties(bench/WorldsBench.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
endif()

if(DIORAMA_FUZZ)
    add_executable(diorama-fuzzer fuzz/Fuzzer.cpp fuzz/Readers.cpp)
    target_link_libraries(diorama-fuzzer PRIVATE diorama_editor)
    target_link_options(diorama-fuzzer PRIVATE -fsanitize=fuzzer)
endif()
