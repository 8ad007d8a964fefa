#pragma once

#include "engine/kinds/planet/Assembly.h"
#include "engine/kinds/planet/Waves.h"
#include "engine/kinds/planet/view/Scene.h"
#include "engine/render/GpuMesh.h"
#include "engine/render/Texture.h"

#include <unordered_map>

namespace diorama::planet {

/// Draws the patches that are in view: land, sea, ice and things, with their shadows and the marks draped on them.
class Ground {
public:
    /// A cell's tint and its strength. Cells that differ have a line between them.
    using Marker = std::function<glm::vec4(Cell)>;

    /// Chooses the patches for a frame, and uploads those that are new. Those of an edit pop in from `editedAt`.
    void gather(Assembly& assembly, const Scene& scene, float pixelsPerPoint, double editedAt, double now);
    /// Brings the shadow map up to date, as far as the quality allows, and tells the scene of it.
    void castShadows(Scene& scene, bool cameraRests);
    void draw(const Scene& scene, const Waves& waves);
    void drawMarks(const Scene& scene, const Marker& marker, bool grid, float lineWidth);

    /// The corners of the detailed patches in view; some come twice.
    std::vector<Cell> nearCells() const;
    std::size_t triangleCount() const;

    /// Leaves out ice, trees and towns.
    bool bare = false;

    static constexpr double popSeconds = 0.25;

private:
    struct Uploaded {
        std::shared_ptr<const Patch> patch;
        std::array<std::optional<GpuMesh>, partCount> parts;
        double born = 0;
        /// From 0, where the last edit found it, overshooting 1 a little before it settles there.
        float growth = 1;
        bool inShadowMap = false;
    };

    void show(std::shared_ptr<const Patch> patch, double editedAt, double now);
    Shader& shader(const Scene& scene, const char* fragment, const std::string& definitions);
    bool draws(Part part) const;
    /// In the plane of `matrix`, the box around the patches in view, or around those that the shadow map lacks.
    Bounds shadowBounds(const glm::mat4& matrix, bool onlyNew) const;

    std::unordered_map<const Patch*, Uploaded> uploaded_;
    std::vector<Uploaded*> shown_;
    bool anyDetail_ = false;
    std::map<std::string, Shader> shaders_;

    RenderTarget shadowMap_{RenderTarget::Planes::Depth};
    /// The view and the sun that the map was made for.
    std::optional<glm::mat4> shadowView_;
    glm::vec3 shadowSun_{};
    bool shadowBare_ = false;
    glm::mat4 shadowMatrix_{1};
    float shadowTexel_ = 0;
};

} // namespace diorama::planet
