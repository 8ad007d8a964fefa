#include "engine/render/Shader.h"

#include "engine/core/Embedded.h"
#include "engine/core/Text.h"

#include <array>
#include <cstdio>

namespace diorama {
namespace {

#ifdef __EMSCRIPTEN__
constexpr std::string_view preamble = "#version 300 es\nprecision highp float;\nprecision highp int;\n"
                                      "precision highp sampler2D;\nprecision highp usampler2D;\n"
                                      "precision highp sampler3D;\nprecision highp sampler2DArray;\n"
                                      "precision highp samplerCube;\nprecision highp sampler2DShadow;\n";
#else
constexpr std::string_view preamble = "#version 330 core\n";
#endif

std::string sourceOf(std::string_view file) {
    constexpr std::string_view directive = "#include \"";
    std::string source;
    for (std::string_view line : splitLines(embeddedFile("shaders/" + std::string(file)))) {
        if (line.starts_with(directive)) {
            line.remove_prefix(directive.size());
            source += sourceOf(line.substr(0, line.find('"')));
        } else {
            source += line;
        }
    }
    return source;
}

void attach(GLuint program, GLenum stage, std::string_view file, std::string_view definitions) {
    const std::string source = std::string(preamble).append(definitions) + sourceOf(file);
    const GlObject shader(glCreateShader(stage), [](GLuint old) { glDeleteShader(old); });
    const char* text = source.c_str();
    glShaderSource(shader.id(), 1, &text, nullptr);
    glCompileShader(shader.id());
    glAttachShader(program, shader.id());
}

void printLogs(GLuint program, std::string_view name) {
    std::array<char, 4096> log{};
    const auto print = [&] { std::fputs((std::string(name) + ": " + log.data() + "\n").c_str(), stderr); };
    std::array<GLuint, 2> stages{};
    glGetAttachedShaders(program, stages.size(), nullptr, stages.data());
    for (const GLuint stage : stages) {
        glGetShaderInfoLog(stage, log.size(), nullptr, log.data());
        print();
    }
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    print();
}

} // namespace

Shader::Shader(std::string_view vertexFile, std::string_view fragmentFile, std::string_view definitions)
    : program_(glCreateProgram(), [](GLuint old) { glDeleteProgram(old); }) {
    attach(program_.id(), GL_VERTEX_SHADER, vertexFile, definitions);
    attach(program_.id(), GL_FRAGMENT_SHADER, fragmentFile, definitions);
    glLinkProgram(program_.id());
    GLint linked = GL_FALSE;
    glGetProgramiv(program_.id(), GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        printLogs(program_.id(), fragmentFile);
    }
}

void Shader::set(const char* name, std::span<const glm::vec4> values) {
    if (!values.empty()) {
        glUniform4fv(location(name), static_cast<GLsizei>(values.size()), &values.front().x);
    }
}

GLint Shader::location(const char* name) {
    const auto known = locations_.find(name);
    return known != locations_.end() ? known->second : locations_[name] = glGetUniformLocation(program_.id(), name);
}

} // namespace diorama
