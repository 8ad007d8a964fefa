#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Level.h"
#include "io/formats/mesh/SceneWriter.h"

namespace diorama::tank {

/// A node for each line of an object. Blender's default export keeps nothing of a node but its name, so the name says
/// which line of which state of a level it is: "crate@LOOK-LINE-STAMP".
Result<LevelScene> sceneOf(const Level& level, Assets& assets);

/// Hashes, as they stand in a name: of all but an object's place, turn and name; and of all of it.
std::string lookMark(const Entity& entity);
std::string lineMark(const Entity& entity);
/// And of all of a level's objects, in any order.
std::string stampOf(const Level& level);
/// The stamp that most of a scene's nodes have; empty if none has one.
std::string stampIn(const Model& scene);

struct NodeName {
    explicit NodeName(std::string_view name);

    std::string title;
    /// Empty for a node that comes from no level.
    std::string look;
    std::string line;
    std::string stamp;
    bool isCopy = false;
};

/// The game is left-handed, and glTF is not. This turns a transform of either into the other's.
glm::mat4 mirrored(const glm::mat4& transform);
/// And this a mesh.
glm::mat4 mirror();

} // namespace diorama::tank
