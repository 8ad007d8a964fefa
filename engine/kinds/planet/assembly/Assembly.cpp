#include "engine/kinds/planet/assembly/Assembly.h"

#include "engine/kinds/planet/PlanetSchema.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// Shortens `distance` to the nearest of a mesh's triangles, and says whether it did.
bool intersect(const Ray& ray, const PatchMesh& mesh, float& distance) {
    const float before = distance;
    for (std::size_t at = 0; at < mesh.indices.size(); at += 3) {
        const auto corner = [&](std::size_t index) { return mesh.vertices[mesh.indices[at + index]].position; };
        distance = std::min(distance, ray.hitTriangle(corner(0), corner(1), corner(2)).value_or(distance));
    }
    return distance < before;
}

} // namespace

Assembly::Assembly(const Level& level, Assets& assets)
    : planet_(level), before_(level), relief_(planet_.sphere()), kitPath_(kitOf(level)),
      assetRevision_(assets.revision()), kit_(assets, level),
      caches_{{{Tiling(planet_.sphere(), pieceTileSide)}, {Tiling(planet_.sphere(), 2 * pieceTileSide)}}} {
    for (int frequency = planet_.sphere().frequency(); frequency < 8; frequency *= 2) {
        kit_.subdivide();
    }
}

bool Assembly::canFollow(const Level& level, const Assets& assets) const {
    return level.surface->cellCount() == planet_.sphere().cellCount() && assets.revision() == assetRevision_ &&
           kitOf(level) == kitPath_;
}

std::vector<Cell> Assembly::follow(const Level& level) {
    Planet next(level);
    std::vector<Cell> changed = next.differences(planet_);
    if (!changed.empty()) {
        before_ = std::move(planet_);
        planet_ = std::move(next);
        ++edits_;
    }
    for (const Cell cell : changed) {
        for (const Cell neighbour : planet_.sphere().neighbours(cell)) {
            dropAround(neighbour);
        }
    }
    return changed;
}

void Assembly::dropAround(Cell cell) {
    const GeodesicSphere& sphere = planet_.sphere();
    const auto dropIfTouching = [&](Cell owner) {
        if (owner >= sphere.northPole()) {
            return;
        }
        const auto [one, other] = sphere.triangles(owner);
        if (std::count(one.begin(), one.end(), cell) + std::count(other.begin(), other.end(), cell) > 0) {
            for (PatchCache& cache : caches_) {
                Slot& slot = cache.slots[cache.tiling.indexOf(sphere.place(owner))];
                cache.made -= slot.patch ? 1 : 0;
                slot = {nullptr, edits_};
            }
        }
    };
    dropIfTouching(cell);
    for (const Cell neighbour : sphere.neighbours(cell)) {
        dropIfTouching(neighbour);
    }
}

std::shared_ptr<const Patch> Assembly::patch(Detail detail, int tile) {
    PatchCache& cache = caches_[static_cast<std::size_t>(detail)];
    Slot& slot = cache.slots[tile];
    if (!slot.patch) {
        const PatchSource source{planet_, slot.edit == edits_ ? before_ : planet_, relief_, kit_};
        const auto make = detail == Detail::Pieces ? assemblePatch : sketchPatch;
        slot.patch = std::make_shared<const Patch>(make(source, cache.tiling.tiles()[tile]));
        ++cache.made;
    }
    slot.used = true;
    return slot.patch;
}

void Assembly::trim() {
    constexpr std::size_t mostKept = 1200;
    PatchCache& cache = caches_[static_cast<std::size_t>(Detail::Pieces)];
    if (cache.made > mostKept) {
        for (Slot& slot : cache.slots) {
            if (!slot.used && slot.patch) {
                slot = {};
                --cache.made;
            }
            slot.used = false;
        }
    }
}

std::vector<int> Assembly::tilesAlong(const Ray& ray, float end) const {
    const GeodesicSphere& sphere = planet_.sphere();
    const float middle = -glm::dot(ray.origin, ray.direction);
    const float gap = glm::length(ray.at(middle));
    std::vector<int> tiles;
    if (!(gap < relief_.ceiling())) {
        return tiles;
    }
    const float reach = std::sqrt(relief_.ceiling() * relief_.ceiling() - gap * gap);
    const float start = std::max(0.0F, middle - reach);
    const float stride = sphere.spacing() / 2;
    const int strides = static_cast<int>((std::min(end, middle + reach) - start) / stride) + 2;
    for (int index = 0; index < strides; ++index) {
        const glm::vec3 point = ray.at(start + stride * static_cast<float>(index));
        const Cell cell = sphere.cellAt(relief_.unwarp(glm::normalize(point)));
        if (cell == noCell) {
            continue;
        }
        for (const Cell owner : sphere.neighbours(cell)) {
            const int tile = owner < sphere.northPole() ? tiling(Detail::Pieces).indexOf(sphere.place(owner)) : -1;
            if (tile >= 0 && std::find(tiles.begin(), tiles.end(), tile) == tiles.end()) {
                tiles.push_back(tile);
            }
        }
    }
    return tiles;
}

std::optional<Assembly::RayHit> Assembly::raycast(const Ray& ray) {
    constexpr float never = std::numeric_limits<float>::max();
    float distance = ray.hitSphere({}, 1).value_or(never);
    bool onSurface = false;
    for (const int tile : tilesAlong(ray, distance)) {
        const auto made = patch(Detail::Pieces, tile);
        if (ray.hitBox(made->bounds).value_or(never) < distance) {
            for (const Part part : {Part::Land, Part::Ice, Part::Props}) {
                if (intersect(ray, made->part(part), distance)) {
                    onSurface = part != Part::Props;
                }
            }
        }
    }
    const GeodesicSphere& sphere = planet_.sphere();
    const glm::vec3 point = ray.at(distance);
    const glm::vec3 direction = distance < never ? relief_.unwarp(glm::normalize(point)) : glm::vec3(0);
    Cell cell = sphere.cellAt(direction);
    if (cell == noCell) {
        return std::nullopt;
    }
    // A cliff stands on the border of two cells, and belongs to the one that is high enough to have it.
    const auto reaches = [&](Cell at) {
        return relief_.radius(static_cast<float>(planet_.top(at)) + 0.55F) >= glm::length(point);
    };
    if (onSurface && !reaches(cell)) {
        float nearest = never;
        for (const Cell next : sphere.neighbours(cell)) {
            if (const float gap = glm::distance(sphere.centre(next), direction); gap < nearest && reaches(next)) {
                nearest = gap;
                cell = next;
            }
        }
    }
    return RayHit{cell, point};
}

glm::vec3 Assembly::standpoint(Cell cell) const {
    return relief_.warp(planet_.sphere().centre(cell)) *
           std::max(1.0F, relief_.radius(static_cast<float>(planet_.top(cell))));
}

bool Assembly::isInSight(glm::vec3 place, glm::vec3 eye) const {
    const glm::vec3 stride = glm::normalize(eye - place) * (relief_.spacing() / 2);
    for (place += stride; glm::length(place) < relief_.ceiling(); place += stride) {
        const Cell below = planet_.sphere().cellAt(relief_.unwarp(glm::normalize(place)));
        if (glm::length(place) < relief_.radius(static_cast<float>(planet_.top(below)))) {
            return false;
        }
    }
    return true;
}

} // namespace diorama::planet
