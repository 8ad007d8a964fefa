#pragma once

#include "engine/kinds/planet/view/Scene.h"
#include "engine/render/GpuMesh.h"
#include "engine/render/Texture.h"

namespace diorama::planet {

/// Each cloud is a box that drifts around the planet, in which the shader marches through a volume of puffs.
class Clouds {
public:
    Clouds();

    /// Draws their shadows as the sun sees them, and leaves that picture bound for the ground.
    void castShadows(const Scene& scene);
    /// Over the bound frame. They thin out around the ray under the pointer.
    void draw(const Scene& scene, const std::optional<Ray>& pointer);

private:
    void drawFrom(const Scene& scene, Shader& shader, glm::vec3 eye);

    GlObject shapes_;
    GpuMesh box_;
    RenderTarget shadows_{RenderTarget::Planes::Colour};
    Shader shader_{"planet_cloud.vert", "planet_cloud.frag"};
    Shader shadowShader_{"planet_cloud.vert", "planet_cloud.frag", "#define SHADOW\n"};
};

} // namespace diorama::planet
