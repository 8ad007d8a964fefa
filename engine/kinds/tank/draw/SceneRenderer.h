#pragma once

#include "engine/kinds/tank/draw/FlatMap.h"
#include "engine/kinds/tank/draw/SceneryBatches.h"
#include "engine/render/Shader.h"
#include "engine/render/Sketch.h"

namespace diorama::tank {

/// Draws a scene: the arena as a slab in the sky, the scenery and the figures, lit by the sun and a few lights.
class SceneRenderer {
public:
    explicit SceneRenderer(Assets& assets);

    void draw(Scene& scene, const Frame& frame);
    /// For overlays.
    Sketch& sketch() { return sketch_; }
    const SceneryBatches& batches() const { return batches_; }

private:
    struct Lighting {
        glm::vec3 sun{};
        glm::vec3 sky{};
        glm::vec3 backdrop{};
        float wetness = 0;
        glm::mat4 toShadowMap{1};
        float shadowTexel = 0;
        bool isFull = false;
    };

    std::vector<DrawCall> gather(Scene& scene);
    GLuint stream(std::span<const Instance> instances);
    void drawShadows(const Scene& scene, std::span<const DrawCall> calls, Lighting& lighting);
    void drawCalls(std::span<const DrawCall> calls, const Scene& scene, const Lighting& lighting);
    Shader& useProgram(const std::string& definitions, const Scene& scene, const Lighting& lighting);
    void drawSky(const Scene& scene, const Lighting& lighting);
    Frame multisampled(const Frame& frame);

    GpuAssets assets_;
    SceneryBatches batches_;
    FlatMap flatMap_;
    std::map<std::string, Shader> programs_;
    Shader shadowProgram_{"tank_shadow.vert", "tank_shadow.frag"};
    Shader skyProgram_{"tank_sky.vert", "tank_sky.frag"};
    ScreenPass screen_;
    Sketch sketch_;
    RenderTarget shadowMap_{RenderTarget::Planes::Depth};
    RenderTarget picture_;
    GlObject samplesFramebuffer_ = GlObject::framebuffer();
    std::array<GlObject, 2> samples_;
    glm::ivec2 samplesSize_{};
    std::vector<GlObject> streams_;
    std::size_t streamsUsed_ = 0;
    std::size_t mostPieces_ = isSoftwareGl() ? 4000 : 60'000;
};

} // namespace diorama::tank
