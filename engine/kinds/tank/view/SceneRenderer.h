#pragma once

#include "engine/kinds/tank/view/FlatMap.h"
#include "engine/kinds/tank/view/SceneryBatches.h"
#include "engine/render/Shader.h"
#include "engine/render/Sketch.h"

namespace diorama::tank {

/// Draws a scene: the arena as a slab in the sky, the scenery and the figures, lit by the sun and a few lights.
class SceneRenderer {
public:
    /// All that depends on neither the level nor the size of the picture, which renderers in one context can share.
    struct Shared {
        explicit Shared(Assets& source);

        GpuAssets assets;
        std::map<std::string, Shader> programs;
        Shader shadowProgram{"tank_shadow.vert", "tank_shadow.frag"};
        Shader skyProgram{"tank_sky.vert", "tank_sky.frag"};
        ScreenPass screen;
        Sketch sketch;
        RenderTarget shadowMap{RenderTarget::Planes::Depth};
        /// Whose shadows that holds.
        const SceneRenderer* shadowsOf = nullptr;
    };

    explicit SceneRenderer(Assets& assets) : SceneRenderer(std::make_shared<Shared>(assets)) {}
    explicit SceneRenderer(std::shared_ptr<Shared> shared);

    void draw(Scene& scene, const Frame& frame);
    /// For overlays.
    Sketch& sketch() { return shared_->sketch; }
    const std::shared_ptr<Shared>& shared() const { return shared_; }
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
        int shadowSide = 0;
    };

    std::vector<DrawCall> gather(Scene& scene);
    GLuint stream(std::span<const Instance> instances);
    void drawShadows(const Scene& scene, std::span<const DrawCall> calls, Lighting& lighting, bool isNewPicture);
    void drawCalls(std::span<const DrawCall> calls, const Scene& scene, const Lighting& lighting);
    Shader& useProgram(const std::string& definitions, const Scene& scene, const Lighting& lighting);
    void drawSky(const Scene& scene, const Lighting& lighting);

    std::shared_ptr<Shared> shared_;
    GpuAssets& assets_ = shared_->assets;
    std::uint64_t assetRevision_ = 0;
    SceneryBatches batches_;
    FlatMap flatMap_;
    RenderTarget picture_;
    MultisampleTarget samples_;
    /// How far up that is drawn, as a frame's band.
    float paintedTo_ = 0;
    std::vector<GlObject> streams_;
    std::size_t streamsUsed_ = 0;
    std::size_t mostPieces_ = isSoftwareGl() ? 4000 : 60'000;
};

} // namespace diorama::tank
