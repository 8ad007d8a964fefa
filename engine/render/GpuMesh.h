#pragma once

#include "engine/core/Mesh.h"
#include "engine/render/Gl.h"

#include <span>

namespace diorama {

/// One field of a vertex or of an instance. Shaders see it as floats; bytes and shorts are normalised.
struct Attribute {
    GLuint location = 0;
    GLint components = 0;
    GLenum type = GL_FLOAT;
    std::size_t offset = 0;
};

/// Indexed triangles on the GPU, in any vertex layout.
class GpuMesh {
public:
    GpuMesh() = default;
    /// Locations 0 to 3 are position, normal, uv and colour.
    explicit GpuMesh(const Mesh& mesh);

    template <class V>
    void upload(std::span<const V> vertices, std::span<const std::uint32_t> indices,
                std::span<const Attribute> layout) {
        uploadBytes(std::as_bytes(vertices), sizeof(V), indices, layout);
    }

    void draw() const;
    /// Draws once for each of `count` records of `stride` bytes in the GL buffer `instances`.
    void drawInstances(GLuint instances, std::size_t stride, std::span<const Attribute> layout,
                       std::size_t count) const;
    std::size_t triangleCount() const { return static_cast<std::size_t>(indexCount_) / 3; }

private:
    void uploadBytes(std::span<const std::byte> vertices, std::size_t stride, std::span<const std::uint32_t> indices,
                     std::span<const Attribute> layout);

    GlObject array_ = GlObject::vertexArray();
    GlObject vertices_ = GlObject::buffer();
    GlObject indices_ = GlObject::buffer();
    GLsizei indexCount_ = 0;
};

/// One triangle that covers the target, for shaders that use "screen.vert".
class ScreenPass {
public:
    void draw() const {
        glBindVertexArray(array_.id());
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

private:
    GlObject array_ = GlObject::vertexArray();
};

} // namespace diorama
