#pragma once

#include "engine/kinds/grid/view/raycaster/PlaneRenderer.h"
#include "engine/kinds/grid/view/raycaster/SpriteRenderer.h"

namespace diorama::grid {

/// Draws a world in first person, one byte a pixel: it casts the columns, then draws planes, faces and sprites. It uses
/// no GL.
class Raycaster {
public:
    /// What a pixel of the last picture shows.
    struct PixelHit {
        Part part = Part::Nothing;
        glm::ivec2 place{};
        /// Of something upright: the side that is seen, or on which a thin wall stands.
        int side = 0;
        glm::vec3 point{};
        /// The unit vector from the eye.
        glm::vec3 along{};
        /// Of the nearest billboard, decal or switch that shows there.
        int entity = nothing;
    };

    explicit Raycaster(Art& art) : art_(art) {}

    void draw(const World& world, GridScene scene, IndexedImage& picture);

    /// These speak of the last picture.
    /// Looking for sprites takes most of the time.
    PixelHit hitAt(glm::ivec2 pixel, bool findsSprites = true) const;
    /// The colormap's row for something held in the hand.
    const std::uint8_t* coloursInHand() const;
    /// Whether it would differ at another tick.
    bool isMoving() const { return cells_.hasMovingTextures() || light_.wavers(); }
    const LightMap& light() const { return light_; }
    const RenderCells& cells() const { return cells_; }

private:
    bool mayShow(glm::dvec2 position, float reach) const;
    Art& art_;
    RenderCells cells_;
    LightMap light_;
    Projection view_;
    Columns columns_;
    PlaneRenderer planes_;
    SpriteRenderer sprites_;
};

} // namespace diorama::grid
