#include "engine/kinds/planet/assembly/PatchBuilder.h"

#include "engine/kinds/planet/assembly/Decals.h"
#include "engine/kinds/planet/assembly/GroundProbe.h"
#include "engine/kinds/planet/assembly/Placer.h"
#include "engine/kinds/planet/assembly/Prism.h"

#include <algorithm>

namespace diorama::planet {
namespace {

Part partOf(const Module& module, Material material) {
    if (module.family == Family::Land) {
        return module.height == 0 ? Part::Sea : Part::Land;
    }
    if (material == Material::Land) {
        return Part::Land;
    }
    return module.family == Family::Glacier ? Part::Ice : Part::Props;
}

/// Adds the meshes of modules to a patch.
class PatchBuilder {
public:
    PatchBuilder(const PatchSource& source, Sites& sites, const Courses& courses, Fineness fineness, Patch& patch)
        : source_(source), sites_(sites), courses_(courses), fineness_(fineness), patch_(patch),
          probe_(source.planet, source.kit) {}

    void add(const Module& module) {
        if (const Shape* shape = source_.kit.shapeOf(module)) {
            add(module, *shape);
        }
        const Pattern* pattern =
            module.family == Family::Landmark && module.pose ? sites_[module.cells[0]].pattern : nullptr;
        if (pattern != nullptr) {
            const auto emit = [&](Emitter::Type type, const Shape* shape) {
                patch_.emitters.push_back({type, module.cells[0], placingOf(source_.relief, module), shape});
            };
            if (const auto turning = source_.kit.shapes(pattern->turning); !turning.empty()) {
                emit(Emitter::Type::Turning, &turning.front());
            }
            if (pattern->hasBirds) {
                emit(Emitter::Type::Birds, nullptr);
            }
            if (pattern->isPort) {
                emit(Emitter::Type::Port, nullptr);
            }
        }
    }

private:
    void add(const Module& module, const Shape& shape) {
        const Cell cell = module.cells[0];
        const bool isNew = module.family == Family::Landmark && &source_.before != &source_.planet &&
                           Sites(source_.before, sites_.catalogue)[cell].pattern != sites_[cell].pattern;
        const Placer placer(source_, module, patch_.cells, isNew);
        anchor_.reset();
        constexpr std::uint32_t unplaced = ~0U;
        std::vector<std::uint32_t> numbers(shape.points.size(), unplaced);
        const std::span<const std::uint32_t> indices = shape.indicesAt(fineness_);
        for (std::size_t at = 0; at < indices.size(); at += 3) {
            const Shape::Point& first = shape.points[indices[at]];
            if (first.isRigid && !groundOf(module, shape, placer, first)) {
                continue;
            }
            const Part part = partOf(module, first.material);
            PatchMesh& mesh = patch_.part(part);
            for (const std::size_t corner : {0, module.mirrored ? 2 : 1, module.mirrored ? 1 : 2}) {
                const std::uint32_t index = indices[at + corner];
                const Shape::Point& point = shape.points[index];
                // A point can be shared only within one part.
                const bool isAtHome = partOf(module, point.material) == part;
                std::uint32_t number = isAtHome ? numbers[index] : unplaced;
                if (number == unplaced) {
                    number = static_cast<std::uint32_t>(mesh.vertices.size());
                    patch_.add(part, placer.place(point, groundOf(module, shape, placer, point).value_or(0)));
                }
                if (isAtHome) {
                    numbers[index] = number;
                }
                mesh.indices.push_back(number);
            }
        }
        for (const Shape::Chimney& chimney : shape.chimneys) {
            if (const auto ground = groundOf(module, shape, placer, chimney.point)) {
                glm::mat4 placing(chimney.size * source_.relief.spacing() *
                                  (module.family == Family::Prop ? module.pose->tallness : 1));
                placing[3] = {placer.place(chimney.point, *ground).position, 1};
                patch_.emitters.push_back({Emitter::Type::Smoke, cell, placing});
            }
        }
    }

    /// How far the land under a point lies above its module. Nothing if it must make way for a river or a road.
    std::optional<float> groundOf(const Module& module, const Shape& shape, const Placer& placer,
                                  const Shape::Point& point) {
        constexpr float clearance = 0.075F;
        if (module.family != Family::Cover || shape.use == Shape::Use::Rigid) {
            return 0.0F;
        }
        if (anchor_ != point.anchor) {
            anchor_ = point.anchor;
            const Cell cell = module.cells[0];
            const glm::vec3 direction = placer.directionOf(point.anchor);
            ground_ = probe_.riseAt(cell, direction, module.height);
            if (const Pattern* pattern = sites_[cell].pattern;
                module.pose && pattern != nullptr && !pattern->joins.empty()) {
                ground_ = std::max(0.0F, *ground_); // It stands on a quay.
            }
            if (point.isRigid && !courses_.empty()) {
                const glm::vec2 distances = courses_.distances(module.cells, source_.relief.warp(direction));
                ground_ = std::min(distances.x, distances.y + 0.03F) < clearance ? std::nullopt : ground_;
            }
        }
        return ground_;
    }

    const PatchSource& source_;
    Sites& sites_;
    const Courses& courses_;
    Fineness fineness_;
    Patch& patch_;
    GroundProbe probe_;
    /// The points of a solid come together, and share these.
    std::optional<glm::vec3> anchor_;
    std::optional<float> ground_;
};

} // namespace

Patch assemblePatch(const PatchSource& source, std::span<const GeodesicSphere::Triangle> triangles, Fineness fineness) {
    Patch patch;
    Sites sites(source.planet, source.kit.catalogue());
    std::vector<Cell> cells;
    for (const GeodesicSphere::Triangle& triangle : triangles) {
        selectModules(sites, source.props, triangle, patch.modules);
        for (const Cell cell : triangle) {
            if (std::find(cells.begin(), cells.end(), cell) == cells.end()) {
                cells.push_back(cell);
            }
        }
    }
    patch.cover(sites, std::move(cells));
    const Courses courses(sites, source.relief, patch.cells);
    PatchBuilder builder(source, sites, courses, fineness, patch);
    for (const Module& module : patch.modules) {
        builder.add(module);
        auto& ends = patch.ends.emplace_back();
        for (std::size_t part = 0; part < ends.size(); ++part) {
            ends[part] = static_cast<std::uint32_t>(patch.parts[part].indices.size());
        }
    }
    addDecals(sites, source.relief, courses, fineness, patch);
    for (PatchMesh& mesh : patch.parts) {
        mesh = PatchMesh(mesh); // A copy has no room to spare.
    }
    return patch;
}

glm::ivec2 estimatePoints(const PatchSource& source, std::span<const GeodesicSphere::Triangle> triangles) {
    constexpr glm::ivec2 ofDecals(900, 260);
    // A module's own record takes as much room as this many points.
    constexpr int ofModule = 3;
    Sites sites(source.planet, source.kit.catalogue());
    std::vector<Module> modules;
    glm::ivec2 points(0);
    for (const GeodesicSphere::Triangle& triangle : triangles) {
        selectModules(sites, source.props, triangle, modules);
        for (const Cell cell : triangle) {
            const int wet = source.planet.ways(cell) != 0 || sites.typeOf(cell).isWater ? 1 : 0;
            points += ofDecals * wet / 2;
        }
    }
    for (const Module& module : modules) {
        if (const Shape* shape = source.kit.shapeOf(module)) {
            const std::size_t coarse = shape->use == Shape::Use::Prop ? shape->points.size() : shape->coarsePoints;
            points += glm::ivec2(shape->points.size(), coarse) + ofModule;
        }
    }
    return points;
}

} // namespace diorama::planet
