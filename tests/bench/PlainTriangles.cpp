#include "tests/bench/PlainTriangles.h"

#include "tests/bench/Measure.h"

#include <QOpenGLBuffer>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>
#include <QOpenGLShaderProgram>
#include <QOpenGLVertexArrayObject>
#include <glm/gtc/constants.hpp>
#include <glm/vec3.hpp>

#include <span>

namespace diorama::bench {

double plainTrianglesSeconds(glm::ivec2 size) {
    constexpr int rings = 200;
    constexpr int segments = 250;
    std::vector<glm::vec3> points;
    std::vector<int> indices;
    for (int at = 0; at < (rings + 1) * segments; ++at) {
        const int ring = at / segments;
        const float latitude = glm::pi<float>() * static_cast<float>(ring) / rings;
        const float longitude = glm::two_pi<float>() * static_cast<float>(at % segments) / segments;
        points.emplace_back(std::sin(latitude) * std::cos(longitude), std::cos(latitude),
                            std::sin(latitude) * std::sin(longitude));
        if (const int next = ring * segments + (at + 1) % segments; ring < rings) {
            indices.insert(indices.end(), {at, next, at + segments, next, next + segments, at + segments});
        }
    }
    QOpenGLShaderProgram shader;
    shader.addShaderFromSourceCode(QOpenGLShader::Vertex, R"(#version 330 core
        layout(location = 0) in vec3 point;
        out vec3 normal;
        void main() { normal = point; gl_Position = vec4(point * vec3(0.48, 0.85, 0.5), 1.0); })");
    shader.addShaderFromSourceCode(QOpenGLShader::Fragment, R"(#version 330 core
        in vec3 normal;
        out vec4 colour;
        void main() { colour = vec4(vec3(0.2 + max(dot(normalize(normal), vec3(0.6, 0.5, -0.6)), 0.0)), 1.0); })");
    shader.bind();
    QOpenGLVertexArrayObject array;
    const QOpenGLVertexArrayObject::Binder bound(&array);
    QOpenGLBuffer vertexBuffer;
    QOpenGLBuffer indexBuffer(QOpenGLBuffer::IndexBuffer);
    const auto fill = [](QOpenGLBuffer& buffer, std::span<const std::byte> bytes) {
        buffer.create();
        buffer.bind();
        buffer.allocate(bytes.data(), static_cast<int>(bytes.size()));
    };
    fill(vertexBuffer, std::as_bytes(std::span(points)));
    fill(indexBuffer, std::as_bytes(std::span(indices)));
    shader.enableAttributeArray(0);
    shader.setAttributeBuffer(0, GL_FLOAT, 0, 3);
    QOpenGLFramebufferObject target(size.x, size.y, QOpenGLFramebufferObject::Depth);
    QOpenGLFunctions& gl = *QOpenGLContext::currentContext()->functions();
    return medianSeconds(15, [&] {
        target.bind();
        gl.glViewport(0, 0, size.x, size.y);
        gl.glEnable(GL_DEPTH_TEST);
        gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        gl.glDrawElements(GL_TRIANGLES, static_cast<int>(indices.size()), GL_UNSIGNED_INT, nullptr);
        target.toImage();
    });
}

} // namespace diorama::bench
