#include "engine/render/ShaderSource.h"

#include "engine/core/Embedded.h"
#include "engine/core/Text.h"

namespace diorama {
namespace {

void appendExpanded(std::string& source, std::string_view text) {
    constexpr std::string_view directive = "#include \"";
    for (std::string_view line : splitLines(text)) {
        if (line.starts_with(directive)) {
            line.remove_prefix(directive.size());
            appendExpanded(source, embeddedFile("shaders/" + std::string(line.substr(0, line.find('"')))));
        } else {
            source += line;
        }
    }
}

} // namespace

std::string shaderSource(std::string_view text, ShaderDialect dialect) {
    std::string source = "#version 330 core\n";
    if (dialect == ShaderDialect::Web) {
        source = "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                 "precision highp sampler2D;\nprecision highp usampler2D;\n"
                 "precision highp sampler3D;\nprecision highp sampler2DArray;\n"
                 "precision highp samplerCube;\nprecision highp sampler2DShadow;\n";
    }
    appendExpanded(source, text);
    return source;
}

} // namespace diorama
