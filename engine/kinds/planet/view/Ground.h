#pragma once

#include "engine/kinds/planet/view/GlobeScene.h"
#include "engine/kinds/planet/view/ScreenArea.h"
#include "engine/kinds/planet/view/Waves.h"
#include "engine/render/Frame.h"
#include "engine/render/GpuMesh.h"

#include <unordered_map>

namespace diorama::planet {

/// Keeps the patches that are in view on the GPU, and draws them: land, sea, ice and props.
class Ground {
public:
    /// A cell's tint and its strength. Cells that differ have a line between them.
    using Marker = std::function<glm::vec4(Cell)>;

    static constexpr double popSeconds = 0.25;

    struct Times {
        /// New patches pop in from then.
        double editedAt = 0;
        /// Those that began by then have finished.
        double grownUpTo = 0;
        double now = 0;
    };

    /// Chooses the patches for a frame, and uploads those that are new.
    /// Where cells are narrower than `smallestCell` pixels, they are only sketched.
    void gather(Assembly& assembly, const GlobeScene& scene, float smallestCell, const Times& times);

    void draw(const GlobeScene& scene, const Assembly& assembly, const ScreenArea& area);
    /// By the scene's shadow matrix.
    void drawCasters(const GlobeScene& scene, const ScreenArea& area);
    /// These two go over the finished picture, and are hidden by its depths.
    void drawRipples(const GlobeScene& scene, const Waves& waves, const Planet& planet);
    void drawMarks(const GlobeScene& scene, const Marker& marker, bool grid, float lineWidth);

    /// Where the patches in view lie in another view.
    ScreenArea extent(const glm::mat4& viewProjection) const;
    /// The corners of the detailed patches in view; some come twice.
    std::vector<Cell> nearCells() const;
    std::size_t triangleCount() const;
    /// Those in view, until the next `gather`.
    std::vector<const Patch*> patches() const;

    /// Leaves out ice, trees and towns.
    bool bare = false;

private:
    struct Uploaded {
        std::shared_ptr<const Patch> patch;
        std::array<std::optional<GpuMesh>, partCount> parts;
        double born = 0;
        /// From 0, where the last edit found it, overshooting 1 a little before it settles there.
        float growth = 1;
    };

    void show(std::shared_ptr<const Patch> patch, const Times& times);
    Shader& shader(const GlobeScene& scene, const char* fragment, const std::string& definitions);
    bool has(const Uploaded& entry, Part part) const;
    void drawParts(Shader& program, const Uploaded& entry, std::initializer_list<Part> parts);

    std::unordered_map<const Patch*, Uploaded> uploaded_;
    std::vector<const Uploaded*> shown_;
    bool anyDetail_ = false;
    bool isSoftware_ = isSoftwareGl();
    /// Drawn since GL last had to finish.
    std::size_t queuedTriangles_ = 0;
    std::map<std::string, Shader> shaders_;
};

} // namespace diorama::planet
