# Flags and tools for every target.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(players_folder ${PROJECT_BINARY_DIR}/share/diorama/players)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# Fused multiply-adds round differently, and a replay must end alike everywhere.
add_compile_options(-ffp-contract=off -ffunction-sections -fdata-sections)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wno-missing-field-initializers>")
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # GCC 12 raises the last three falsely, inside its own std::string and std::vector (its bug 105329 and others).
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wshadow=local;-Wno-restrict;-Wno-array-bounds;-Wno-stringop-overflow>")
    add_compile_options(-fvect-cost-model=dynamic)
endif()

if(DIORAMA_SANITIZE)
    set(CMAKE_CXX_FLAGS_RELEASE "-Og -g1 -D_GLIBCXX_ASSERTIONS")
    add_compile_options(-fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all -Wno-maybe-uninitialized)
    add_link_options(-fsanitize=address,undefined)
endif()
if(DIORAMA_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link -Wno-unknown-warning-option)
    add_link_options(-fsanitize=fuzzer-no-link)
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1 -D_GLIBCXX_ASSERTIONS")
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # These let precompiled headers, and a checkout in another folder, use the cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
    set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
endif()

find_program(MOLD mold)
if(MOLD AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold)
endif()

add_compile_definitions(GLM_ENABLE_EXPERIMENTAL)

# Code for one system lies in a folder of its name.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
set(other_systems linux windows)
list(REMOVE_ITEM other_systems ${system})
list(JOIN other_systems | other_systems)

# Sets `variable` to this system's C++ files below some folders, by their paths from the current one.
function(sources_in variable)
    list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    list(FILTER found EXCLUDE REGEX "/(${other_systems})/")
    set(${variable} ${found} PARENT_SCOPE)
endfunction()
