#include "engine/render/GpuMesh.h"

#include <array>

namespace diorama {
namespace {

void describe(std::span<const Attribute> layout, std::size_t stride, GLuint divisor) {
    for (const Attribute& field : layout) {
        glEnableVertexAttribArray(field.location);
        glVertexAttribPointer(field.location, field.components, field.type, field.type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                              static_cast<GLsizei>(stride),
                              reinterpret_cast<const void*>(field.offset)); // NOLINT(*-int-to-ptr): GL's way
        glVertexAttribDivisor(field.location, divisor);
    }
}

} // namespace

GpuMesh::GpuMesh(const Mesh& mesh) {
    constexpr std::array<Attribute, 4> layout{{{0, 3, GL_FLOAT, offsetof(Vertex, position)},
                                               {1, 3, GL_FLOAT, offsetof(Vertex, normal)},
                                               {2, 2, GL_FLOAT, offsetof(Vertex, uv)},
                                               {3, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour)}}};
    upload<Vertex>(mesh.vertices, mesh.indices, layout);
}

void GpuMesh::uploadBytes(std::span<const std::byte> vertices, std::size_t stride,
                          std::span<const std::uint32_t> indices, std::span<const Attribute> layout) {
    glBindVertexArray(array_.id());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.id());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size()), vertices.data(), GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.id());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(),
                 GL_STATIC_DRAW);
    describe(layout, stride, 0);
    indexCount_ = static_cast<GLsizei>(indices.size());
}

void GpuMesh::draw() const {
    if (indexCount_ > 0) {
        glBindVertexArray(array_.id());
        glDrawElements(GL_TRIANGLES, indexCount_, GL_UNSIGNED_INT, nullptr);
    }
}

void GpuMesh::drawInstances(GLuint instances, std::size_t stride, std::span<const Attribute> layout,
                            std::size_t count) const {
    if (indexCount_ > 0 && count > 0) {
        glBindVertexArray(array_.id());
        glBindBuffer(GL_ARRAY_BUFFER, instances);
        describe(layout, stride, 1);
        glDrawElementsInstanced(GL_TRIANGLES, indexCount_, GL_UNSIGNED_INT, nullptr, static_cast<GLsizei>(count));
    }
}

} // namespace diorama
