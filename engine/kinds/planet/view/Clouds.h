#pragma once

#include "engine/kinds/planet/view/GlobeScene.h"
#include "engine/kinds/planet/view/ScreenArea.h"
#include "engine/render/GpuMesh.h"
#include "engine/render/Texture.h"

namespace diorama::planet {

/// Each cloud is a box that drifts around the planet, in which the shader marches through a volume of puffs.
class Clouds {
public:
    Clouds();

    void castShadows(const GlobeScene& scene);
    /// Into a picture of their own, leaving out what the ground's depths hide. A fast one has half the size.
    void draw(const GlobeScene& scene);
    void bindShadows() const { shadows_.colour().bind(GlobeScene::cloudUnit); }
    /// Lays that picture over the bound frame, thinned out around a pixel, and leaves it bound.
    void present(const GlobeScene& scene, std::optional<glm::vec2> pointer);

private:
    /// Returns where they may show, by the scene's camera.
    std::vector<ScreenArea> drawFrom(const GlobeScene& scene, Shader& shader, glm::vec3 eye);

    GlObject shapes_;
    GpuMesh box_;
    /// The parts of the picture that hold any cloud.
    GpuMesh covered_;
    RenderTarget shadows_{RenderTarget::Planes::Colour};
    RenderTarget picture_{RenderTarget::Planes::Colour};
    Shader shader_{"planet_cloud.vert", "planet_cloud.frag"};
    Shader shadowShader_{"planet_cloud.vert", "planet_cloud.frag", "#define SHADOW\n"};
    Shader presentShader_{"planet_veil.vert", "planet_veil.frag"};
};

} // namespace diorama::planet
