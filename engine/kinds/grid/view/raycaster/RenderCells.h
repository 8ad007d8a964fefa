#pragma once

#include "engine/kinds/grid/game/state/World.h"
#include "engine/kinds/grid/view/Art.h"

#include <optional>

namespace diorama::grid {

/// The cells around the eye, ready to draw. They are made again only when they change or the eye has gone some way, and
/// that costs the same on any size of map.
class RenderCells {
public:
    /// `Edge` is the ring of cells that closes them in, off the map or out of sight.
    enum class Fill : std::uint8_t { Open, Wall, Door, Edge };

    /// Its textures, and those of a block, each point to a `ShadedTexture`.
    struct Ground {
        const std::uint8_t* floor = nullptr;
        /// Null under the sky.
        const std::uint8_t* ceiling = nullptr;
        /// Shades down from full light.
        std::uint8_t darkness = 0;
        /// All ones if the light flickers.
        std::uint8_t flickerMask = 0;
    };

    struct Block {
        /// A door has its panel on every side.
        std::array<const std::uint8_t*, sideCount> faces{};
        int door = nothing;
        bool runsAcross = false;
    };

    /// `eye` is on the map.
    void update(const World& world, Art& art, glm::ivec2 eye);

    /// With the edge.
    const Area& area() const { return area_; }
    int width() const { return area_.high.x - area_.low.x + 1; }
    int indexOf(glm::ivec2 place) const { return (place.y - area_.low.y) * width() + place.x - area_.low.x; }
    glm::ivec2 placeAt(int index) const { return area_.low + glm::ivec2(index % width(), index / width()); }
    const Fill* fills() const { return fills_.data(); }
    const Ground* grounds() const { return grounds_.data(); }
    const Block* blocks() const { return blocks_.data(); }

private:
    void setCells(const World& world, Art& art, const Area& inside);
    void setEntities(const World& world, Art& art, const Area& inside);

    Area area_;
    std::vector<Fill> fills_;
    std::vector<Ground> grounds_;
    std::vector<Block> blocks_;
    /// What it was last made from.
    std::optional<Terrain> terrain_;
    std::shared_ptr<const EntityTable> entities_;
    std::uint64_t appearanceHash_ = 0;
    std::uint64_t artRevision_ = 0;
};

} // namespace diorama::grid
