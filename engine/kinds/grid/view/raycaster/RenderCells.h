#pragma once

#include "engine/kinds/grid/game/state/World.h"
#include "engine/kinds/grid/view/Art.h"

#include <optional>

namespace diorama::grid {

/// The cells around the eye, ready to draw. They are made again only when they change or the eye has gone some way, and
/// that costs the same on any size of map. Heights are in walls.
class RenderCells {
public:
    /// `Edge` is the ring of cells that closes them in, off the map or out of sight. Only solid walls and doors count.
    enum class Fill : std::uint8_t { Open, Wall, Door, Edge };

    /// A floor, a ceiling or a top. All cells that have the same share it, so rays and spans cross them without a stop.
    struct Plane {
        float height = 0;
        int texture = 0;
        /// It is the top of a wall or a roof.
        bool isAloft = false;
        /// How far a lift has moved it. The texture of the face at its edge moves with it.
        float lifted = 0;
    };

    /// These three planes are not real: an upright face, the sky, and what lies past the edge.
    static constexpr int noPlane = 0;
    static constexpr int sky = 1;
    static constexpr int beyond = 2;
    static constexpr float skyHeight = 1e6F;

    /// A door, bars or a thin wall: upright, and inside one cell.
    struct Panel {
        /// It lies across this axis, this far into the cell, and covers this stretch of the other.
        int axis = 0;
        float offset = 0.5F;
        float from = 0;
        float to = 1;
        int texture = 0;
        /// Its height under the sky.
        float top = 1;
        int door = nothing;
        /// For a thin wall, its side, and the floor on the other side of it.
        int side = nothing;
        int otherFloor = noPlane;
    };

    /// A picture on a face: a decal or a switch.
    struct Decal {
        int entity = nothing;
        int side = 0;
        /// The floor before it.
        int floor = noPlane;
        /// Column after column; null while it is not shown.
        const Texel* texels = nullptr;
        glm::ivec2 size{textureSide};
        /// A switch's textures, off and on.
        std::array<int, 2> looks{};
    };

    /// A stretch of `panels` or `decals`.
    struct Range {
        int first = 0;
        int end = 0;
    };

    struct Shape {
        Fill fill = Fill::Edge;
        bool flickers = false;
        /// Planes. Only a solid wall or a roof has a top.
        int floor = beyond;
        int ceiling = sky;
        int top = noPlane;
        /// Textures, by side: of a wall or under the floor, and over the ceiling.
        std::array<int, sideCount> faces{};
        std::array<int, sideCount> lintels{};
        Range panels = {};
        Range decals = {};
    };

    /// Equal for neighbours between which a ray has nothing to draw. `uniqueKey` is equal to none.
    using Key = std::uint64_t;
    static constexpr Key uniqueKey = ~Key{0};

    /// Returns whether a `RenderCellsBuilder` must now make them again. `eye` is on the map, and `reach` is in cells.
    [[nodiscard]] bool follow(const World& world, Art& art, glm::ivec2 eye, int reach);
    /// Sets all that moves: lifts, textures and decals.
    void animate(const World& world, Art& art, double seconds, bool showsWaiting);

    /// Grows whenever they are made again.
    std::uint64_t revision() const { return revision_; }
    bool hasMovingTextures() const { return !moving_.empty(); }
    /// With the edge.
    const Area& area() const { return area_; }
    int width() const { return area_.high.x - area_.low.x + 1; }
    std::size_t count() const { return shapes_.size(); }
    int indexOf(glm::ivec2 place) const { return (place.y - area_.low.y) * width() + place.x - area_.low.x; }
    glm::ivec2 placeAt(int index) const { return area_.low + glm::ivec2(index % width(), index / width()); }
    int stepTo(int side) const { return sideSteps[side].y * width() + sideSteps[side].x; }

    const Shape& operator[](int index) const { return shapes_[index]; }
    /// By cell: for a ray under the ceiling, or for one above the top.
    const Key* keys(bool isAloft) const { return (isAloft ? topKeys_ : keys_).data(); }
    const Plane* planes() const { return planes_.data(); }
    float heightOf(int plane) const { return planes_[plane].height; }
    /// Of what a cell shows to the sky.
    float summitOf(int index) const {
        return heightOf(shapes_[index].top != noPlane ? shapes_[index].top : shapes_[index].floor);
    }
    /// Nothing ever stands higher.
    float highest() const { return highest_; }
    const TextureMoment& texture(int number) const { return moments_[number]; }
    const Panel& panel(int number) const { return panels_[number]; }
    const Decal& decal(int number) const { return decals_[number]; }

private:
    friend class RenderCellsBuilder;

    /// A plane that a lift moves, by this far in all.
    struct Lifted {
        int plane = noPlane;
        int lift = nothing;
        float home = 0;
        float travel = 0;
    };

    Area area_;
    std::vector<Shape> shapes_;
    std::vector<Key> keys_;
    std::vector<Key> topKeys_;
    std::vector<Plane> planes_;
    std::vector<Lifted> lifted_;
    std::vector<Panel> panels_;
    std::vector<Decal> decals_;
    std::vector<TextureMoment> moments_;
    /// With their numbers.
    std::vector<std::pair<int, const MovingTexture*>> moving_;
    float highest_ = 0;

    std::uint64_t revision_ = 0;
    /// What it was last made from.
    std::optional<Terrain> terrain_;
    std::shared_ptr<const EntityTable> entities_;
    std::array<Value, 4> lightSettings_;
    std::uint64_t artRevision_ = 0;
};

} // namespace diorama::grid
