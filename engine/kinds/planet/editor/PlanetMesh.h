#pragma once

#include "engine/kinds/planet/assembly/Patch.h"

namespace diorama::planet {

/// Colours for vertices where the planet's shaders are not at hand: in OBJ files, thumbnails and the kit view.
class VertexColours {
public:
    explicit VertexColours(const Level& level);

    /// `height` is in steps, and `flatness` is the upward part of the normal.
    Colour of(Family family, Colour modelled, float height, float flatness) const;

private:
    glm::vec4 sea_;
    glm::vec4 shallows_;
    glm::vec4 sand_;
    glm::vec4 grass_;
    glm::vec4 rock_;
};

/// Adds a module to a mesh, in its place on the planet.
void appendModule(const PatchSource& source, const Module& module, const VertexColours& colours, Mesh& mesh);
/// One for each family that the planet has. The sea's radius is 1, and "land" is a closed surface.
Result<std::vector<NamedMesh>> planetMeshes(const Level& level, Assets& assets);

} // namespace diorama::planet
