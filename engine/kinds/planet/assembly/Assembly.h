#pragma once

#include "engine/kinds/planet/assembly/Patch.h"

namespace diorama::planet {

/// A planet's geometry. Patches are made when they are first asked for, and an edit drops only those near it.
class Assembly {
public:
    /// Tiles of the first three are assembled from the kit, in each `Fineness`. Each of the last covers four of those,
    /// and is only sketched.
    enum class Detail : std::uint8_t { Pieces, Coarse, Outline, Sketch };
    static constexpr int pieceTileSide = 4;

    struct RayHit {
        Cell cell = noCell;
        glm::vec3 point{};
        /// The name of the piece that was met; empty for the sea.
        std::string piece = {};
    };

    /// `assets` outlives it.
    Assembly(const Level& level, Assets& assets);

    /// Whether `follow` can take a level: it has the same size and kit, and no file has changed.
    bool canFollow(const Level& level) const;
    /// Returns the cells that changed, or whose pattern or ways did.
    std::vector<Cell> follow(const Level& level);

    const Planet& planet() const { return planet_; }
    const Relief& relief() const { return relief_; }
    const Kit& kit() const { return kit_; }
    const Props& props() const { return props_; }
    /// Null if it cannot be loaded.
    const Shape* propShape(const std::string& path);
    PatchSource source() const { return {planet_, planet_, relief_, kit_, props_}; }
    const Tiling& tiling(Detail detail) const { return cache(detail).tiling; }
    /// The same object for as long as it is up to date.
    std::shared_ptr<const Patch> patch(Detail detail, int tile);
    /// About how many points a tile has as `Pieces` and as `Coarse`. It costs far less than making either.
    glm::ivec2 pointsOf(int tile);
    /// Keeps a patch through the next `trim`.
    void keep(Detail detail, int tile) { caches_[static_cast<std::size_t>(detail)].slots[tile].used = true; }
    /// Forgets patches that were not kept since the last call, until those left have at most this many points.
    void trim(std::size_t sparePoints);

    /// What a ray meets first, be it sea, a cliff or a roof, and the cell that this belongs to.
    std::optional<RayHit> raycast(const Ray& ray);
    /// The middle of a cell, on its ground, ice or sea.
    glm::vec3 standpoint(Cell cell) const;
    /// Judged by the heights alone, which is close enough for a label.
    bool isInSight(glm::vec3 place, glm::vec3 eye) const;

private:
    struct Slot {
        std::shared_ptr<const Patch> patch;
        /// The last edit that reached it.
        std::uint64_t edit = 0;
        bool used = false;
        /// 0 until they are estimated.
        glm::ivec2 points{};
    };
    struct PatchCache {
        Tiling tiling;
        std::vector<Slot> slots = std::vector<Slot>(tiling.tiles().size());
    };

    const PatchCache& cache(Detail detail) const { return caches_[static_cast<std::size_t>(detail)]; }
    void dropAround(Cell cell);
    /// Returns the cells whose props changed.
    std::vector<Cell> followProps(const Entities& entities);
    /// The detailed tiles that a ray passes over before `end`, nearest first.
    std::vector<int> tilesAlong(const Ray& ray, float end) const;

    Assets& assets_;
    Planet planet_;
    Planet before_;
    Entities entities_;
    Props props_;
    Relief relief_;
    std::vector<std::string> kitPaths_;
    Value draft_;
    std::uint64_t assetRevision_;
    Kit kit_;
    std::array<PatchCache, 4> caches_;
    std::uint64_t edits_ = 1;
};

} // namespace diorama::planet
