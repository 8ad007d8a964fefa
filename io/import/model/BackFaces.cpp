#include "io/import/model/BackFaces.h"

#include <map>

namespace diorama {
namespace {

/// Faces that hang together.
struct Shell {
    /// Each by its first place among the mesh's indices.
    std::vector<std::size_t> faces;
    /// The faces of a closed shell cancel out in this sum.
    glm::vec3 facing{};
    float area = 0;

    /// Nobody sees from below what is open only toward the ground.
    bool isSheet() const { return glm::length(glm::vec3(facing.x, std::min(facing.y, 0.0F), facing.z)) > 0.4F * area; }
};

std::array<glm::vec3, 3> cornersOf(const Mesh& mesh, std::size_t face) {
    const auto point = [&](int corner) { return mesh.vertices[mesh.indices[face + corner]].position; };
    return {point(0), point(1), point(2)};
}

std::map<std::uint32_t, Shell> shellsOf(const Mesh& mesh) {
    std::vector<std::uint32_t> parents(mesh.vertices.size());
    std::map<std::array<float, 3>, std::uint32_t> firstAt;
    for (std::uint32_t index = 0; index < parents.size(); ++index) {
        const glm::vec3 at = mesh.vertices[index].position;
        parents[index] = firstAt.try_emplace({at.x, at.y, at.z}, index).first->second;
    }
    const auto rootOf = [&](std::uint32_t index) {
        while (parents[index] != index) {
            parents[index] = parents[parents[index]];
            index = parents[index];
        }
        return index;
    };
    for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
        const std::uint32_t first = rootOf(mesh.indices[at - at % 3]);
        parents[rootOf(mesh.indices[at])] = first;
    }
    std::map<std::uint32_t, Shell> shells;
    for (std::size_t face = 0; face < mesh.indices.size(); face += 3) {
        const auto [a, b, c] = cornersOf(mesh, face);
        Shell& shell = shells[rootOf(mesh.indices[face])];
        shell.faces.push_back(face);
        shell.facing += glm::cross(b - a, c - a);
        shell.area += glm::length(glm::cross(b - a, c - a));
    }
    return shells;
}

/// Whether a sheet lies on something solid, as a sign does on a wall.
bool isBacked(const Mesh& mesh, const Shell& sheet, std::span<const std::size_t> solidFaces, float reach) {
    const auto [a, b, c] = cornersOf(mesh, sheet.faces.front());
    const glm::vec3 back = -glm::normalize(sheet.facing);
    const Ray ray{(a + b + c) / 3.0F - back * reach / 100.0F, back};
    return std::ranges::any_of(solidFaces, [&](std::size_t face) {
        const std::array corners = cornersOf(mesh, face);
        return ray.hitTriangle(corners[0], corners[1], corners[2]).value_or(reach) < reach;
    });
}

} // namespace

void addBackFaces(FinishedMesh& piece) {
    constexpr std::size_t mostTrials = 20'000'000;
    if (!piece.finish.isTwoSided) {
        return;
    }
    Mesh& mesh = piece.mesh;
    const std::map<std::uint32_t, Shell> shells = shellsOf(mesh);
    std::vector<std::size_t> solidFaces;
    for (const auto& [root, shell] : shells) {
        if (!shell.isSheet() && shells.size() * mesh.triangleCount() < mostTrials) {
            solidFaces.insert(solidFaces.end(), shell.faces.begin(), shell.faces.end());
        }
    }
    const float reach = glm::length(mesh.bounds().size()) / 10;
    std::map<std::uint32_t, std::uint32_t> twins;
    for (const auto& [root, shell] : shells) {
        if (!shell.isSheet() || isBacked(mesh, shell, solidFaces, reach)) {
            continue;
        }
        for (const std::size_t face : shell.faces) {
            for (const std::uint32_t front : {mesh.indices[face + 2], mesh.indices[face + 1], mesh.indices[face]}) {
                const auto [twin, isNew] = twins.try_emplace(front, mesh.vertices.size());
                if (isNew) {
                    Vertex back = mesh.vertices[front];
                    back.normal = -back.normal;
                    mesh.vertices.push_back(back);
                }
                mesh.indices.push_back(twin->second);
            }
        }
    }
}

} // namespace diorama
