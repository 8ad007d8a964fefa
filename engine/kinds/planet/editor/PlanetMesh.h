#pragma once

#include "engine/kinds/planet/assembly/Patch.h"
#include "engine/kinds/planet/view/Paints.h"

namespace diorama::planet {

/// Turns patches into plain meshes with colours on their vertices, for where the planet's shaders are not at hand.
class MeshCollector {
public:
    /// `source` outlives it. With `hasSea`, the sea's surface is among the meshes.
    MeshCollector(const PatchSource& source, const Properties& settings, bool hasSea);

    void add(const Patch& patch);
    /// One for each set of pieces, in the order of their first use.
    std::vector<NamedMesh> meshes;

private:
    Mesh& meshNamed(const std::string& name);
    Colour colourOf(const Patch& patch, Part part, const PatchVertex& vertex) const;
    void addModule(const Patch& patch, std::size_t module, Part part);
    void addSea(const Patch& patch);
    /// `channel` is that of the decals' `cover`.
    void addDecals(const Patch& patch, int channel);

    const PatchSource& source_;
    Paints paints_;
    float snowLine_;
    bool hasSea_;
    /// By terrain: the ground's and the cliffs'.
    std::array<std::pair<Colour, Colour>, lastTerrain + 1> colours_{};
    Colour sea_;
    Colour shallows_;
    Colour sand_;
    Colour snow_;
    Colour ice_;
};

/// The sea's radius is 1, and "land", which comes first, is a closed surface.
Result<std::vector<NamedMesh>> planetMeshes(const Level& level, Assets& assets, bool hasSea);

} // namespace diorama::planet
