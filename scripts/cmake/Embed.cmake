# Writes OUT, the definition of embeddedFile(), from the shaders, fonts and status bars below ROOT. LEFT_OUT names kinds,
# as in "grid|tank", whose shaders and status bars are not wanted: their names start with their kind.
file(GLOB_RECURSE paths RELATIVE ${ROOT} ${ROOT}/shaders/* ${ROOT}/fonts/* ${ROOT}/hud/*)
if(LEFT_OUT)
    list(FILTER paths EXCLUDE REGEX "^(shaders|hud)/(${LEFT_OUT})[_/.]")
endif()
set(cases "")
foreach(path ${paths})
    file(READ ${ROOT}/${path} text)
    if(path MATCHES "^shaders/")
        # Comments and indentation would only add to every download. Line numbers stay true.
        string(REGEX REPLACE "//[^\n]*" "" text "${text}")
        string(REGEX REPLACE "\n +" "\n" text "${text}")
    endif()
    string(APPEND cases "    if (path == \"${path}\") {\n        return R\"embedded(${text})embedded\";\n    }\n")
endforeach()
file(WRITE ${OUT} "#include \"engine/core/Embedded.h\"\n\n"
     "std::string_view diorama::embeddedFile(std::string_view path) {\n${cases}    return {};\n}\n")
