#include "engine/render/Shader.h"

#include "engine/core/Embedded.h"
#include "engine/core/Text.h"
#include "engine/render/Frame.h"
#include "engine/render/ShaderSource.h"

#include <array>

namespace diorama {
namespace {

#ifdef __EMSCRIPTEN__
constexpr ShaderDialect ownDialect = ShaderDialect::Web;
#else
constexpr ShaderDialect ownDialect = ShaderDialect::Desktop;
#endif

std::string stageText(std::string_view file, std::string_view definitions) {
    return std::string(definitions).append(embeddedFile("shaders/" + std::string(file)));
}

void attach(GLuint program, GLenum stage, std::string_view body) {
    const std::string source = shaderSource(body, ownDialect);
    const GlObject shader(glCreateShader(stage), [](GLuint old) { glDeleteShader(old); });
    const char* text = source.c_str();
    glShaderSource(shader.id(), 1, &text, nullptr);
    glCompileShader(shader.id());
    glAttachShader(program, shader.id());
}

GlObject linkProgram(std::string_view vertexSource, std::string_view fragmentSource) {
    GlObject program(glCreateProgram(), [](GLuint old) { glDeleteProgram(old); });
    attach(program.id(), GL_VERTEX_SHADER, vertexSource);
    attach(program.id(), GL_FRAGMENT_SHADER, fragmentSource);
    glLinkProgram(program.id());
    return program;
}

/// What the driver said of each stage, and then of linking them.
std::string logOf(GLuint program) {
    std::string log;
    std::array<char, 1024> part{};
    std::array<GLuint, 2> stages{};
    glGetAttachedShaders(program, stages.size(), nullptr, stages.data());
    for (const GLuint stage : stages) {
        glGetShaderInfoLog(stage, part.size(), nullptr, part.data());
        log += part.data();
    }
    glGetProgramInfoLog(program, part.size(), nullptr, part.data());
    log += part.data();
    return log;
}

} // namespace

Shader::Shader(std::string_view vertexFile, std::string_view fragmentFile, std::string_view definitions)
    : program_(linkProgram(stageText(vertexFile, definitions), stageText(fragmentFile, definitions))) {
    GLint linked = GL_FALSE;
    glGetProgramiv(program_.id(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        recordGraphicsFailure(Message::tr("the graphics driver cannot build the shader of %1 and %2: %3")
                                  .arg(vertexFile)
                                  .arg(fragmentFile)
                                  .arg(trimmed(logOf(program_.id()))));
        // GL would go on drawing with whichever program was in use before. This one's triangles have no area.
        program_ = linkProgram("void main() { gl_Position = vec4(1.0); }",
                               "out vec4 result; void main() { result = vec4(0.0); }");
    }
}

void Shader::set(const char* name, std::span<const glm::vec4> values) {
    if (!values.empty()) {
        glUniform4fv(location(name), static_cast<GLsizei>(values.size()), &values.front().x);
    }
}

GLint Shader::location(const char* name) {
    auto known = locations_.find(name);
    if (known == locations_.end()) {
        known = locations_.emplace(name, glGetUniformLocation(program_.id(), name)).first;
    }
    return known->second;
}

} // namespace diorama
