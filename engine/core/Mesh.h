#pragma once

#include "engine/core/Colour.h"
#include "engine/core/Geometry.h"

#include <string>
#include <vector>

namespace diorama {

struct Vertex {
    glm::vec3 position{};
    glm::vec3 normal{0, 1, 0};
    glm::vec2 uv{}; ///< v = 0 is the bottom of the image.
    Colour colour = Colour::rgb(0xFFFFFF);

    bool operator==(const Vertex&) const = default;
};

/// Triangles, counter-clockwise from outside, with Y up.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    std::size_t triangleCount() const { return indices.size() / 3; }
    Bounds bounds() const;
    /// A mirroring transform reverses the triangles, so that they still face outward.
    void append(const Mesh& other, const glm::mat4& transform = glm::mat4(1));
    /// Flat-shaded.
    void addTriangle(glm::vec3 a, glm::vec3 b, glm::vec3 c, Colour colour);

    bool operator==(const Mesh&) const = default;
};

struct NamedMesh {
    std::string name;
    Mesh mesh;
};

} // namespace diorama
