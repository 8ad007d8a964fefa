#pragma once

#include "engine/core/Assets.h"
#include "engine/world/Level.h"
#include "io/formats/mesh/SceneWriter.h"

namespace diorama::tank {

/// A node for each line of an object. Blender's default export keeps nothing of a node but its name, so the name says
/// which line it is: "crate@LOOK-LINE".
Result<LevelScene> sceneOf(const Level& level, Assets& assets);

/// Hashes, as they stand in a name: of all but an object's place, turn and name; and of all of it.
std::string lookMark(const Entity& entity);
std::string lineMark(const Entity& entity);

/// The game is left-handed, and glTF is not. This turns a transform of either into the other's.
glm::mat4 mirrored(const glm::mat4& transform);
/// And this a mesh.
glm::mat4 mirror();

} // namespace diorama::tank
