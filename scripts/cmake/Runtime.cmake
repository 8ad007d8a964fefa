# The part of engine and io that the player links: all but these folders, and the writers of formats.
set(authoring_sources "/(edit|editor|export|import|make|merge|recipes)/|^io/kinds/|/KindEditor|^io/.*(Writer|/Deflate)\\.cpp")
set(common_headers <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string>
    <unordered_map> <variant> <vector> <glm/glm.hpp> <glm/gtc/matrix_transform.hpp> <tl/expected.hpp> <fmt/format.h>)

set(generated ${PROJECT_BINARY_DIR}/generated)
find_program(GLAD glad REQUIRED)
if(NOT EXISTS ${generated}/src/gl.c)
    execute_process(COMMAND ${GLAD} --quiet --reproducible --api gl:core=3.3 --extensions= --out-path ${generated} c
                    COMMAND_ERROR_IS_FATAL ANY)
endif()
add_library(glad STATIC ${generated}/src/gl.c)
target_compile_options(glad PRIVATE -Os)
target_include_directories(glad SYSTEM PUBLIC ${generated}/include)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/* ${PROJECT_SOURCE_DIR}/resources/fonts/*
     ${PROJECT_SOURCE_DIR}/resources/hud/*)

# Makes a source file of the fonts and shaders, without the shaders of the kinds named after it.
function(embed_resources file)
    string(JOIN "|" left_out ${ARGN})
    add_custom_command(
        OUTPUT ${file}
        COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/resources -DOUT=${file} -DLEFT_OUT=${left_out}
                -P ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake
        DEPENDS ${embedded} ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Embed.cmake
        VERBATIM)
endfunction()

file(GLOB shell_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/player/*.cpp)

# Only this and the embedded shaders tie a program to its kinds of world, so a runtime library holds neither.
set(kind_list engine/kinds/KindList.cpp)

function(add_runtime_library name)
    sources_in(sources engine io)
    list(FILTER sources EXCLUDE REGEX "${authoring_sources}")
    list(REMOVE_ITEM sources ${kind_list})
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC glad)
    target_precompile_headers(${name} PRIVATE ${common_headers})
endfunction()
