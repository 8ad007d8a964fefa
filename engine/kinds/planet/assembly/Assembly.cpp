#include "engine/kinds/planet/assembly/Assembly.h"

#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/assembly/PatchBuilder.h"
#include "engine/kinds/planet/assembly/SketchPatch.h"

#include <algorithm>

namespace diorama::planet {
namespace {

/// Shortens `distance` to the nearest of a module's triangles in one part, and says whether it did.
bool intersect(const Ray& ray, const Patch& patch, std::size_t module, Part part, float& distance) {
    const float before = distance;
    const PatchMesh& mesh = patch.part(part);
    const std::pair<std::size_t, std::size_t> range = patch.rangeOf(module, part);
    for (std::size_t at = range.first; at < range.second; at += 3) {
        const auto corner = [&](std::size_t index) { return mesh.vertices[mesh.indices[at + index]].position; };
        distance = std::min(distance, ray.hitTriangle(corner(0), corner(1), corner(2)).value_or(distance));
    }
    return distance < before;
}

} // namespace

Assembly::Assembly(const Level& level, Assets& assets)
    : assets_(assets), planet_(level), before_(level), relief_(planet_.sphere()), kitPaths_(kitsOf(level)),
      draft_(level.settings[Kit::draftSetting]), assetRevision_(assets.revision()), kit_(assets, level),
      caches_{{{Tiling(planet_.sphere(), pieceTileSide)},
               {Tiling(planet_.sphere(), pieceTileSide)},
               {Tiling(planet_.sphere(), pieceTileSide)},
               {Tiling(planet_.sphere(), 2 * pieceTileSide)}}} {
    for (int frequency = planet_.sphere().frequency(); frequency < 8; frequency *= 2) {
        kit_.subdivide();
    }
    followProps(level.entities);
}

bool Assembly::canFollow(const Level& level) const {
    return level.surface->cellCount() == planet_.sphere().cellCount() && assets_.revision() == assetRevision_ &&
           kitsOf(level) == kitPaths_ && level.settings[Kit::draftSetting] == draft_;
}

const Shape* Assembly::propShape(const std::string& path) {
    kit_.loadProp(assets_, path);
    return kit_.shapes(path).empty() ? nullptr : &kit_.shapes(path).front();
}

std::vector<Cell> Assembly::followProps(const Entities& entities) {
    std::vector<Cell> changed;
    entities.forEachDifference(entities_, [&](const Entity* before, const Entity* after) {
        for (const Entity* prop : {before, after}) {
            const Cell cell =
                prop != nullptr && prop->type == propType ? planet_.sphere().cellAt(prop->position) : noCell;
            if (cell == noCell) {
                continue;
            }
            changed.push_back(cell);
            props_.erase({cell, prop->id});
            if (prop == after) {
                props_.emplace(std::pair(cell, prop->id), *prop);
                kit_.loadProp(assets_, prop->properties["mesh"].text());
            }
        }
    });
    entities_ = entities;
    return changed;
}

std::vector<Cell> Assembly::follow(const Level& level) {
    // Past this many, comparing sites costs more than it saves.
    constexpr std::size_t mostCompared = 400;
    Planet next(level);
    const std::vector<Cell> edited = next.differences(planet_);
    std::vector<Cell> changed = followProps(level.entities);
    if (edited.empty() && changed.empty()) {
        return {};
    }
    before_ = std::move(planet_);
    planet_ = std::move(next);
    ++edits_;
    Sites old(before_, kit_.catalogue());
    Sites now(planet_, kit_.catalogue());
    const GeodesicSphere& sphere = planet_.sphere();
    std::vector<Cell> reached;
    for (const Cell cell : edited) {
        const std::vector<Cell> around = withinTwoSteps(sphere, cell);
        reached.insert(reached.end(), around.begin(), around.end());
        for (const Cell neighbour : sphere.neighbours(cell)) {
            dropAround(neighbour);
        }
    }
    Region::of(reached).without(Region::of(edited)).forEach([&](Cell cell) {
        if (edited.size() > mostCompared || old[cell] != now[cell]) {
            changed.push_back(cell);
        }
    });
    for (const Cell cell : changed) {
        dropAround(cell);
    }
    changed.insert(changed.end(), edited.begin(), edited.end());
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
                cache.slots[cache.tiling.indexOf(sphere.place(owner))] = {nullptr, edits_};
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
        const PatchSource source{planet_, slot.edit == edits_ ? before_ : planet_, relief_, kit_, props_};
        const Tile& place = cache.tiling.tiles()[tile];
        slot.patch = std::make_shared<const Patch>(
            detail == Detail::Sketch
                ? sketchPatch(source, place)
                : assemblePatch(source, place.triangles(planet_.sphere()), static_cast<Fineness>(detail)));
    }
    return slot.patch;
}

glm::ivec2 Assembly::pointsOf(int tile) {
    Slot& slot = caches_.front().slots[tile];
    if (slot.points.x == 0) {
        slot.points = estimatePoints(source(), tiling(Detail::Pieces).tiles()[tile].triangles(planet_.sphere()));
    }
    return slot.points;
}

void Assembly::trim(std::size_t sparePoints) {
    for (const Detail detail : {Detail::Outline, Detail::Pieces, Detail::Coarse}) {
        for (Slot& slot : caches_[static_cast<std::size_t>(detail)].slots) {
            if (slot.patch && !slot.used) {
                // The least that a patch costs, in its buffers and its modules.
                const std::size_t points = slot.patch->pointCount() + 300;
                if (points > sparePoints) {
                    slot = {nullptr, 0, false, slot.points};
                } else {
                    sparePoints -= points;
                }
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
    std::string piece;
    Cell owner = noCell;
    for (const int tile : tilesAlong(ray, distance)) {
        const auto made = patch(Detail::Pieces, tile);
        const bool isMet = ray.hitBox(made->bounds).value_or(never) < distance;
        for (std::size_t index = 0; isMet && index < made->modules.size(); ++index) {
            const Module& module = made->modules[index];
            for (const Part part : {Part::Land, Part::Ice, Part::Props}) {
                if (intersect(ray, *made, index, part, distance)) {
                    onSurface = part != Part::Props;
                    piece = module.piece;
                    owner = module.family == Family::Prop || piece == "buttress" ? module.cells[0] : noCell;
                }
            }
        }
    }
    if (owner != noCell) {
        return RayHit{owner, ray.at(distance), piece};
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
    return RayHit{cell, point, piece};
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
