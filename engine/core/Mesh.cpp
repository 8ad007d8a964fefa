#include "engine/core/Mesh.h"

#include <glm/gtc/matrix_inverse.hpp>

namespace diorama {
namespace {

glm::vec3 unitOrUp(glm::vec3 vector) {
    const float length = glm::length(vector);
    return length > 0 ? vector / length : glm::vec3(0, 1, 0);
}

} // namespace

Bounds Mesh::bounds() const {
    Bounds box;
    for (const Vertex& vertex : vertices) {
        box.include(vertex.position);
    }
    return box;
}

void Mesh::append(const Mesh& other, const glm::mat4& transform) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    const glm::mat3 forNormals = glm::inverseTranspose(glm::mat3(transform));
    for (Vertex vertex : other.vertices) {
        vertex.position = transform * glm::vec4(vertex.position, 1);
        vertex.normal = unitOrUp(forNormals * vertex.normal);
        vertices.push_back(vertex);
    }
    const std::size_t second = glm::determinant(glm::mat3(transform)) < 0 ? 2 : 1;
    for (std::size_t at = 0; at + 2 < other.indices.size(); at += 3) {
        for (const std::size_t corner : {std::size_t{0}, second, 3 - second}) {
            indices.push_back(first + other.indices[at + corner]);
        }
    }
}

void Mesh::addTriangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, Colour colour) {
    const glm::vec3 normal = unitOrUp(glm::cross(b - a, c - a));
    for (const glm::vec3 corner : {a, b, c}) {
        indices.push_back(static_cast<std::uint32_t>(vertices.size()));
        vertices.push_back({corner, normal, {}, colour});
    }
}

} // namespace diorama
