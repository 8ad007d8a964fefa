#pragma once

#include "engine/kinds/grid/view/raycaster/SpriteRenderer.h"
#include "engine/kinds/grid/view/raycaster/SurfaceRenderer.h"

namespace diorama::grid {

/// Draws a world in first person, one byte a pixel: it casts the walls, then draws surfaces and sprites. It uses no GL.
class Raycaster {
public:
    /// What a pixel of the last picture shows.
    struct PixelHit {
        enum class Part : std::uint8_t { Nothing, Wall, Door, Floor, Ceiling };

        Part part = Part::Nothing;
        glm::ivec2 place{};
        /// Of a wall or a door: the side that is seen.
        int side = 0;
        glm::vec3 point{};
        /// The unit vector from the eye.
        glm::vec3 along{};
    };

    explicit Raycaster(Art& art) : art_(art) {}

    void draw(const World& world, const GridScene& scene, IndexedImage& picture);
    /// These three speak of the last picture.
    PixelHit hitAt(glm::ivec2 pixel) const;
    /// The entity of the nearest billboard that shows there, or `nothing`.
    int entityAt(glm::ivec2 pixel) const { return sprites_.entityAt(pixel, columns_[pixel.x].depth); }
    /// The shade of something held in the hand.
    int shadeAtEye() const;

private:
    Art& art_;
    RenderCells cells_;
    Projection view_;
    std::vector<WallColumn> columns_;
    SurfaceRenderer surfaces_;
    SpriteRenderer sprites_;
};

} // namespace diorama::grid
