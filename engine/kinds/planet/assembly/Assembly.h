#pragma once

#include "engine/kinds/planet/assembly/Patch.h"

namespace diorama::planet {

/// A planet's geometry. Patches are made when they are first asked for, and an edit drops only those near it.
class Assembly {
public:
    /// Tiles of the first are assembled from the kit. Each of the second covers four of those, and is only sketched.
    enum class Detail : std::uint8_t { Pieces, Sketch };
    static constexpr int pieceTileSide = 4;

    struct RayHit {
        Cell cell = noCell;
        glm::vec3 point{};
    };

    Assembly(const Level& level, Assets& assets);

    /// Whether `follow` can take a level: it has the same size and kit, and no file has changed.
    bool canFollow(const Level& level, const Assets& assets) const;
    /// Returns the cells that changed.
    std::vector<Cell> follow(const Level& level);

    const Planet& planet() const { return planet_; }
    const Relief& relief() const { return relief_; }
    PatchSource source() const { return {planet_, planet_, relief_, kit_}; }
    const Tiling& tiling(Detail detail) const { return cache(detail).tiling; }
    /// The same object for as long as it is up to date.
    std::shared_ptr<const Patch> patch(Detail detail, int tile);
    /// Forgets the patches that were not asked for since the last call, if there are very many.
    void trim();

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
    };
    struct PatchCache {
        Tiling tiling;
        std::vector<Slot> slots = std::vector<Slot>(tiling.tiles().size());
        std::size_t made = 0;
    };

    const PatchCache& cache(Detail detail) const { return caches_[static_cast<std::size_t>(detail)]; }
    void dropAround(Cell cell);
    /// The detailed tiles that a ray passes over before `end`, nearest first.
    std::vector<int> tilesAlong(const Ray& ray, float end) const;

    Planet planet_;
    Planet before_;
    Relief relief_;
    std::string kitPath_;
    std::uint64_t assetRevision_;
    Kit kit_;
    std::array<PatchCache, 2> caches_;
    std::uint64_t edits_ = 1;
};

} // namespace diorama::planet
