# The players for whichever system the compiler builds for: diorama-player, which has every kind of world, and
# diorama-player-KIND for each kind alone. They share all their compiled code, and differ in what the linker keeps.

# The player is built for three systems, so each folder of it is compiled as one file, which is several times quicker.
# Names in the anonymous namespaces of one folder must therefore differ.
function(compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    # These set a library's options before they include it, or belong to one system.
    list(FILTER sources EXCLUDE REGEX "/(Format|Hash|OggFile|Stb)\\.cpp$|app/player/.*/")
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        string(REPLACE "${PROJECT_SOURCE_DIR}/" "" folder ${folder})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

if(DIORAMA_SANITIZE)
    set(player_runtime diorama_runtime)
else()
    # Every exported game is a copy of the player, so it has a runtime of its own that is built for size: with the
    # editor's it would be three times as large. No other program waits for it.
    set(player_runtime diorama_small_runtime)
    add_runtime_library(${player_runtime})
    compile_by_folder(${player_runtime})
    if(EMSCRIPTEN)
        set(small -Oz -flto -fno-exceptions -fno-rtti)
    else()
        # GCC takes an included .cpp file for a header, and so warns of its anonymous namespace.
        target_compile_options(${player_runtime} PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>)
        set(small -Os -flto=auto -fno-exceptions -fno-rtti -fno-asynchronous-unwind-tables -fno-threadsafe-statics)
        # Instructions that are left in their order repeat more, and so zip smaller.
        list(APPEND small -fno-schedule-insns2)
        if(WIN32)
            # Windows' is the largest player. Functions that stay apart have small frames, and so short instructions.
            list(APPEND small -Oz -flto-partition=none -fno-inline-functions-called-once -fno-move-loop-invariants
                 -fno-tree-loop-im -fno-caller-saves -fno-tree-sink -fno-shrink-wrap)
        endif()
        # At -Os a sum of two vectors is a call, which makes a planet slow to load.
        target_compile_definitions(${player_runtime} PUBLIC GLM_FORCE_INLINE)
    endif()
    target_compile_options(${player_runtime} PUBLIC ${small} -fno-math-errno)
    # What runs for every pixel is built for speed all the same.
    set(casters ColumnCaster.cpp FaceRenderer.cpp PlaneRenderer.cpp SpriteRenderer.cpp)
    list(TRANSFORM casters PREPEND engine/kinds/grid/view/raycaster/)
    set_source_files_properties(io/archive/PixelCoding.cpp ${casters} PROPERTIES
                                COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
    target_link_options(${player_runtime} PUBLIC ${small})
endif()

# app/player, with its port to this system.
add_library(diorama_shell OBJECT)
target_link_libraries(diorama_shell PUBLIC ${player_runtime})
target_precompile_headers(diorama_shell REUSE_FROM ${player_runtime})

if(EMSCRIPTEN)
    sources_in(sources app/player/web)
    list(FILTER shell_sources EXCLUDE REGEX DesktopPlatform)
    set(library ${PROJECT_SOURCE_DIR}/app/player/web/page.js)
    set_target_properties(diorama_shell PROPERTIES INTERFACE_LINK_DEPENDS ${library})
    set(CMAKE_CXX_LINKER_LAUNCHER env NODE_PATH=/usr/share/nodejs)
    target_link_options(diorama_shell INTERFACE --js-library ${library} -sENVIRONMENT=web -sFILESYSTEM=0
                        -sMODULARIZE=1 -sEXPORT_NAME=createPlayer -sEXPORTED_FUNCTIONS=_main,_playerStep,_playerKeyName
                        -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH=1)
elseif(WIN32)
    sources_in(sources app/player/windows)
    set_property(SOURCE io/archive/PixelCoding.cpp ${casters} APPEND PROPERTY COMPILE_OPTIONS
                 -finline-functions-called-once -fmove-loop-invariants -ftree-loop-im -fcaller-saves)
    # Without this, MinGW's link-time optimiser crashes.
    target_compile_options(${player_runtime} PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-fno-declone-ctor-dtor>)
    # The linker's own script keeps the tables for unwinding, and through them every function of libstdc++ that shares
    # a file with one in use: half of the program. The player throws nothing, so this copy of it drops them.
    execute_process(COMMAND ${CMAKE_LINKER} --verbose OUTPUT_VARIABLE script COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE ".*=====\n(.*)\n=====.*" "\\1" script "${script}")
    string(REGEX REPLACE "KEEP\\(\\*\\(\\.[px]data\\*\\)\\)" "" script "${script}")
    string(REPLACE "SECTIONS\n{" "SECTIONS\n{ /DISCARD/ : { *(.pdata*) *(.xdata*) }" script "${script}")
    file(WRITE ${generated}/player.ld "${script}")
    # With no tables, a throw from libstdc++ could only end the program, so its machinery goes too.
    foreach(name __cxa_throw __cxa_rethrow __cxa_begin_catch __cxa_end_catch __cxa_call_unexpected _Unwind_Resume
                 __gxx_personality_seh0 _ZSt20__throw_system_errori)
        target_link_options(diorama_shell INTERFACE LINKER:--defsym=${name}=abort)
    endforeach()
    # The system's own sscanf and vsnprintf do for the little that libraries ask of them, and MinGW's are 50 KB.
    target_link_options(diorama_shell INTERFACE LINKER:-u,__ms_vsnprintf,--wrap=__mingw_vsnprintf
                        LINKER:--defsym=__wrap___mingw_vsnprintf=__ms_vsnprintf)
    target_compile_definitions(glad PRIVATE __USE_MINGW_ANSI_STDIO=0)
    # The editor's own code for Windows needs no Qt, so it is compiled here too, where CI sees it.
    sources_in(ports app/cli/windows app/launcher app/player/sdl/windows io/files/editor/windows widgets/viewport/windows)
    add_library(diorama_editor_ports OBJECT ${ports})
    target_include_directories(diorama_editor_ports PRIVATE ${PROJECT_SOURCE_DIR})
    target_link_libraries(diorama_shell INTERFACE opengl32 winmm xinput9_1_0)
    target_link_options(diorama_shell INTERFACE -mwindows -municode -static
                        LINKER:--no-insert-timestamp,-T,${generated}/player.ld)
else()
    sources_in(sources app/player/linux app/player/sdl)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(Sdl REQUIRED sdl2)
    # Named by hand, since the precompiled header must see the same definitions as the runtime that made it.
    target_include_directories(diorama_shell SYSTEM PRIVATE ${Sdl_INCLUDE_DIRS})
    if(NOT DIORAMA_SANITIZE)
        target_link_options(diorama_shell INTERFACE -static-libstdc++ -static-libgcc -no-pie -fuse-ld=bfd)
        target_compile_options(${player_runtime} PUBLIC -fno-pie)
    endif()
endif()
target_sources(diorama_shell PRIVATE ${shell_sources} ${sources})
compile_by_folder(diorama_shell)

if(NOT EMSCRIPTEN AND NOT DIORAMA_SANITIZE)
    # Only the report of an uncaught exception would demangle a name.
    target_link_options(diorama_shell INTERFACE -s LINKER:--gc-sections,--defsym=__cxa_demangle=abort)
endif()

# A player without the kinds named after it.
function(add_player name)
    embed_resources(${generated}/${name}/Embedded.cpp ${ARGN})
    add_executable(${name} ${kind_list} ${generated}/${name}/Embedded.cpp)
    target_link_libraries(${name} PRIVATE diorama_shell)
    target_precompile_headers(${name} REUSE_FROM ${player_runtime})
endfunction()

add_player(diorama-player)
set(kinds grid planet tank)
foreach(kind ${kinds})
    set(others ${kinds})
    list(REMOVE_ITEM others ${kind})
    add_player(diorama-player-${kind} ${others})
    target_compile_definitions(diorama-player-${kind} PRIVATE DIORAMA_ONLY_KIND=${kind}::${kind}Kind)
    set_target_properties(diorama-player-${kind} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${players_folder})
    # An export may take any of them, so none is ever left out of date.
    add_dependencies(diorama-player diorama-player-${kind})
endforeach()
