# diorama-player, for whichever system the compiler builds for.
file(GLOB shell_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/player/*.cpp)

# The player is built three times over, so each folder of it is compiled as one file, which is several times quicker.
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
        # At -Os a sum of two vectors is a call, which makes a planet slow to load.
        target_compile_definitions(${player_runtime} PUBLIC GLM_FORCE_INLINE)
    endif()
    target_compile_options(${player_runtime} PUBLIC ${small} -fno-math-errno)
    # What runs for every pixel is built for speed all the same.
    set_source_files_properties(io/archive/PixelCoding.cpp engine/kinds/grid/view/Raycaster.cpp PROPERTIES
                                COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
    target_link_options(${player_runtime} PUBLIC ${small})
endif()

add_executable(diorama-player)
target_link_libraries(diorama-player PRIVATE ${player_runtime})
target_precompile_headers(diorama-player REUSE_FROM ${player_runtime})

if(EMSCRIPTEN)
    sources_in(sources app/player/web)
    list(FILTER shell_sources EXCLUDE REGEX DesktopPlatform)
    set(library ${PROJECT_SOURCE_DIR}/app/player/web/page.js)
    set_target_properties(diorama-player PROPERTIES LINK_DEPENDS ${library}
                          CXX_LINKER_LAUNCHER "env;NODE_PATH=/usr/share/nodejs")
    target_link_options(diorama-player PRIVATE --js-library ${library} -sENVIRONMENT=web -sFILESYSTEM=0
                        -sMODULARIZE=1 -sEXPORT_NAME=createPlayer -sEXPORTED_FUNCTIONS=_main,_playerStep,_playerKeyName
                        -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH=1)
elseif(WIN32)
    sources_in(sources app/player/windows)
    # Without this, MinGW's link-time optimiser crashes.
    target_compile_options(${player_runtime} PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-fno-declone-ctor-dtor>)
    # The linker's own script keeps the tables for unwinding, and through them every function of libstdc++ that shares
    # a file with one in use: half of the program. The player throws nothing, so this copy of it drops them.
    execute_process(COMMAND ${CMAKE_LINKER} --verbose OUTPUT_VARIABLE script COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX REPLACE ".*=====\n(.*)\n=====.*" "\\1" script "${script}")
    string(REGEX REPLACE "KEEP\\(\\*\\(\\.[px]data\\*\\)\\)" "" script "${script}")
    string(REPLACE "SECTIONS\n{" "SECTIONS\n{ /DISCARD/ : { *(.pdata*) *(.xdata*) }" script "${script}")
    file(WRITE ${generated}/player.ld "${script}")
    # The system's own sscanf and vsnprintf do for the little that libraries ask of them, and MinGW's are 50 KB.
    target_link_options(diorama-player PRIVATE LINKER:-u,__ms_vsnprintf,--wrap=__mingw_vsnprintf
                        LINKER:--defsym=__wrap___mingw_vsnprintf=__ms_vsnprintf)
    target_compile_definitions(glad PRIVATE __USE_MINGW_ANSI_STDIO=0)
    target_link_libraries(diorama-player PRIVATE opengl32 winmm xinput9_1_0)
    target_link_options(diorama-player PRIVATE -mwindows -municode -static
                        LINKER:--no-insert-timestamp,-T,${generated}/player.ld)
else()
    sources_in(sources app/player/linux app/player/sdl)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(Sdl REQUIRED IMPORTED_TARGET sdl2)
    # Named by hand, since the precompiled header must see the same definitions as the runtime that made it.
    target_include_directories(diorama-player SYSTEM PRIVATE ${Sdl_INCLUDE_DIRS})
    target_link_libraries(diorama-player PRIVATE ${Sdl_LIBRARIES})
    if(NOT DIORAMA_SANITIZE)
        target_link_options(diorama-player PRIVATE -static-libstdc++ -static-libgcc -no-pie -fuse-ld=bfd)
        target_compile_options(${player_runtime} PUBLIC -fno-pie)
    endif()
endif()
target_sources(diorama-player PRIVATE ${shell_sources} ${sources})
compile_by_folder(diorama-player)

if(NOT EMSCRIPTEN AND NOT DIORAMA_SANITIZE)
    # Only the report of an uncaught exception would demangle a name.
    target_link_options(diorama-player PRIVATE -s LINKER:--gc-sections,--defsym=__cxa_demangle=abort)
endif()
