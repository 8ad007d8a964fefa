#pragma once

#include "engine/render/Gl.h"

#include <glm/glm.hpp>

#include <map>
#include <span>
#include <string>

namespace diorama {

/// A program from resources/shaders. Sources have no #version line, and may `#include "other.glsl"`.
/// One that the driver refuses is recorded as a graphics failure, and draws nothing.
class Shader {
public:
    /// `definitions` goes before both sources, as in "#define SHADOWS\n".
    Shader(std::string_view vertexFile, std::string_view fragmentFile, std::string_view definitions = {});

    void use() const { glUseProgram(program_.id()); }

    /// The shader must be in use.
    void set(const char* name, int value) { glUniform1i(location(name), value); }
    void set(const char* name, float value) { glUniform1f(location(name), value); }
    void set(const char* name, glm::vec2 value) { glUniform2fv(location(name), 1, &value.x); }
    void set(const char* name, glm::vec3 value) { glUniform3fv(location(name), 1, &value.x); }
    void set(const char* name, glm::vec4 value) { glUniform4fv(location(name), 1, &value.x); }
    void set(const char* name, const glm::mat3& value) { glUniformMatrix3fv(location(name), 1, GL_FALSE, &value[0].x); }
    void set(const char* name, const glm::mat4& value) { glUniformMatrix4fv(location(name), 1, GL_FALSE, &value[0].x); }
    void set(const char* name, std::span<const glm::vec4> values);

private:
    GLint location(const char* name);

    GlObject program_;
    std::map<std::string, GLint, std::less<>> locations_;
};

} // namespace diorama
