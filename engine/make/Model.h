#pragma once

#include "engine/core/Image.h"
#include "engine/core/Mesh.h"

#include <glm/gtc/quaternion.hpp>

#include <memory>

namespace diorama {

/// Turns about Z, then X, then Y, in degrees.
glm::quat rotationOf(glm::vec3 degrees);

/// How a surface takes light.
struct Finish {
    /// Multiplies the colours of the vertices. Where its alpha is under a half, there is a hole.
    std::shared_ptr<const Image> texture = {};
    bool glows = false;
    bool shines = false;
    /// Its back is meant to be seen too.
    bool isTwoSided = false;

    bool operator==(const Finish&) const = default;
};

struct FinishedMesh {
    Mesh mesh;
    Finish finish = {};
};

/// Meshes on a tree of nodes that animations move. Y is up, and the front faces +Z, as in glTF.
struct Model {
    struct Node {
        std::string name;
        int parent = -1; ///< Comes earlier in the list.
        glm::vec3 position{};
        glm::quat rotation{1, 0, 0, 0};
        glm::vec3 scale{1};
    };

    struct Bone {
        int node = 0;
        glm::mat4 meshToBone{1};
        std::vector<std::pair<std::uint32_t, float>> weights; ///< By vertex.
    };

    struct Piece : FinishedMesh {
        int node = 0;
        /// With bones, these move the vertices in place of `node`.
        std::vector<Bone> bones = {};
    };

    /// Values by their time in seconds, in order.
    template <class T>
    using Keys = std::vector<std::pair<float, T>>;

    /// What has no keys stays as the node has it.
    struct Track {
        int node = 0;
        Keys<glm::vec3> position = {};
        Keys<glm::quat> rotation = {};
        Keys<glm::vec3> scale = {};
    };

    struct Animation {
        std::string name;
        float seconds = 0;
        std::vector<Track> tracks = {};
    };

    std::vector<Node> nodes;
    std::vector<Piece> pieces;
    std::vector<Animation> animations;

    /// The pieces in the model's own space, at rest or at some time of an animation. A piece that is scaled to nothing
    /// is left out.
    std::vector<FinishedMesh> posed(const Animation* animation = nullptr, float seconds = 0) const;
    /// All of the model at rest.
    Mesh mesh() const;
};

} // namespace diorama
