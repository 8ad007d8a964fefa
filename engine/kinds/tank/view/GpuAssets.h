#pragma once

#include "engine/core/Geometry.h"
#include "engine/kinds/tank/text/Material.h"
#include "engine/render/GpuMesh.h"
#include "engine/render/Texture.h"

#include <map>

namespace diorama::tank {

struct GpuMaterial {
    Material material;
    std::vector<const Texture*> textures;
    /// What the surface shader must define to draw it. Materials that have the same share a program.
    std::string definitions;
    /// How it looks from far away.
    Colour average;
};

/// Meshes, materials and textures on the GPU, loaded when first asked for. What cannot be loaded is a magenta block,
/// so that it shows.
class GpuAssets {
public:
    explicit GpuAssets(Assets& assets) : assets_(assets) {}

    Assets& source() const { return assets_; }
    /// Of a mesh as it is drawn.
    const Bounds& bounds(std::string_view name);

    /// Forgets everything if files have changed, and returns the revision of the assets.
    std::uint64_t refresh();
    /// As in `Look`. What these return stays valid until `refresh` forgets it.
    const GpuMesh& mesh(std::string_view name);
    const GpuMaterial& material(std::string_view name);
    /// The texture that the tag "Sky" or "Ground" names, as a material.
    const GpuMaterial& materialOfTag(const Properties& settings, std::string_view tag);

    static GpuMaterial prepared(Material material, std::vector<const Texture*> textures);

private:
    const GpuMaterial& keep(std::string key, const Result<Material>& material, Texture::Filter filter);

    Assets& assets_;
    std::uint64_t revision_ = 0;
    std::map<std::string, GpuMesh, std::less<>> meshes_;
    std::map<std::string, Bounds, std::less<>> bounds_;
    std::map<std::string, GpuMaterial, std::less<>> materials_;
    std::map<std::string, Texture, std::less<>> textures_;
};

/// A level's mesh, or a block if that cannot be loaded.
std::shared_ptr<const Mesh> meshOrBlock(std::string_view name, Assets& assets);

} // namespace diorama::tank
