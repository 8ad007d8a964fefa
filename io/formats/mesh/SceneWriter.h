#pragma once

#include "engine/make/Model.h"

namespace diorama {

/// Named things in space, which may share their shapes.
struct LevelScene {
    struct Part {
        std::string material;
        FinishedMesh surface;
    };
    struct Shape {
        std::string name;
        std::vector<Part> parts;
    };
    struct Node {
        std::string name;
        glm::mat4 transform{1};
        /// With -1 it only marks a place.
        int shape = -1;
    };

    std::vector<Shape> shapes;
    std::vector<Node> nodes;
};

/// Binary glTF, with the textures inside. A part that has no texture shows the colours of its vertices.
std::string encodeScene(const LevelScene& scene);

} // namespace diorama
