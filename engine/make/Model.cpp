#include "engine/make/Model.h"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <span>

namespace diorama {
namespace {

glm::vec3 between(glm::vec3 a, glm::vec3 b, float part) {
    return glm::mix(a, b, part);
}

glm::quat between(glm::quat a, glm::quat b, float part) {
    return glm::slerp(a, b, part);
}

template <class T>
void follow(const Model::Keys<T>& keys, float seconds, T& value) {
    const auto next = std::ranges::find_if(keys, [&](const auto& key) { return key.first > seconds; });
    if (next != keys.begin() && next != keys.end()) {
        const auto& [time, last] = *std::prev(next);
        value = between(last, next->second, (seconds - time) / (next->first - time));
    } else if (!keys.empty()) {
        value = next == keys.begin() ? keys.front().second : keys.back().second;
    }
}

Mesh skinned(const Model::Piece& piece, const std::vector<glm::mat4>& transforms) {
    std::vector<glm::mat4> blends(piece.mesh.vertices.size(), glm::mat4(0));
    for (const Model::Bone& bone : piece.bones) {
        const glm::mat4 transform = transforms[bone.node] * bone.meshToBone;
        for (const auto& [vertex, weight] : bone.weights) {
            blends[vertex] += transform * weight;
        }
    }
    Mesh mesh = piece.mesh;
    for (std::size_t index = 0; index < blends.size(); ++index) {
        const float weight = blends[index][3][3];
        const glm::mat4 blend = weight > 0 ? blends[index] / weight : transforms[piece.node];
        Vertex& vertex = mesh.vertices[index];
        vertex.position = blend * glm::vec4(vertex.position, 1);
        vertex.normal = glm::mat3(blend) * vertex.normal;
    }
    return mesh;
}

} // namespace

glm::quat rotationOf(glm::vec3 degrees) {
    const glm::vec3 angles = glm::radians(degrees);
    return glm::angleAxis(angles.y, glm::vec3(0, 1, 0)) * glm::angleAxis(angles.x, glm::vec3(1, 0, 0)) *
           glm::angleAxis(angles.z, glm::vec3(0, 0, 1));
}

std::vector<FinishedMesh> Model::posed(const Animation* animation, float seconds) const {
    std::vector<Node> moved = nodes;
    for (const Track& track : animation != nullptr ? std::span(animation->tracks) : std::span<const Track>()) {
        follow(track.position, seconds, moved[track.node].position);
        follow(track.rotation, seconds, moved[track.node].rotation);
        follow(track.scale, seconds, moved[track.node].scale);
    }
    std::vector<glm::mat4> transforms;
    for (const Node& node : moved) {
        const glm::mat4 parent = node.parent < 0 ? glm::mat4(1) : transforms[node.parent];
        transforms.push_back(
            glm::scale(glm::translate(parent, node.position) * glm::mat4_cast(node.rotation), node.scale));
    }
    std::vector<FinishedMesh> meshes;
    for (const Piece& piece : pieces) {
        if (!piece.bones.empty()) {
            meshes.push_back({skinned(piece, transforms), piece.finish});
        } else if (std::abs(glm::determinant(transforms[piece.node])) > 1e-15F) {
            meshes.push_back({{}, piece.finish});
            meshes.back().mesh.append(piece.mesh, transforms[piece.node]);
        }
    }
    return meshes;
}

Mesh Model::mesh() const {
    Mesh whole;
    for (const FinishedMesh& piece : posed()) {
        whole.append(piece.mesh);
    }
    return whole;
}

} // namespace diorama
