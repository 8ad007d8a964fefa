#include "engine/kinds/planet/editor/PlanetMesh.h"

#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/assembly/Assembly.h"
#include "engine/kinds/planet/assembly/PatchBuilder.h"

namespace diorama::planet {

MeshCollector::MeshCollector(const PatchSource& source, const Properties& settings, bool hasSea)
    : source_(source), paints_(settings), snowLine_(settingOf("snow_line").in(settings).real()), hasSea_(hasSea),
      sea_(paints_["sea_colour"]), shallows_(paints_["shallows_colour"]), sand_(paints_["sand_colour"]),
      snow_(mixed(paints_["snow_colour"], Colour::rgb(0xFFFFFF), 0.55F)), ice_(paints_["ice_colour"]) {
    snowLine_ = snowLine_ < 90 ? std::sin(glm::radians(snowLine_)) : 2;
    for (std::size_t number = 0; number < colours_.size(); ++number) {
        const TerrainType& type = source.kit.catalogue()[static_cast<Terrain>(number)];
        colours_[number] = {type.isTown && !type.ground ? sand_ : paints_.groundOf(type), paints_.cliffsOf(type)};
    }
}

Mesh& MeshCollector::meshNamed(const std::string& name) {
    const auto found = std::ranges::find(meshes, name, &NamedMesh::name);
    return (found != meshes.end() ? *found : meshes.emplace_back(NamedMesh{name, {}})).mesh;
}

Colour MeshCollector::colourOf(const Patch& patch, Part part, const PatchVertex& vertex) const {
    const Colour modelled{vertex.colour.r, vertex.colour.g, vertex.colour.b};
    if (part == Part::Props) {
        return paints_.of(static_cast<Material>(vertex.normal.w), modelled);
    }
    const glm::vec3 up = glm::normalize(vertex.position);
    const float height = (glm::length(vertex.position) - source_.relief.radius(0)) / source_.relief.step();
    const bool isSteep = glm::dot(glm::vec3(vertex.normal), up) < 0.62F * 127;
    const auto* weights = &vertex.weights.x;
    const Cell cell = patch.cells[vertex.corners[static_cast<int>(std::max_element(weights, weights + 3) - weights)]];
    const auto [ground, cliffs] = colours_[static_cast<std::size_t>(source_.planet.terrain(cell))];
    Colour paint = height < 0.75F ? sand_ : ground;
    if (part == Part::Land && vertex.cover.w >= moltenHeat) {
        return lavaColour;
    }
    if (part == Part::Ice) {
        paint = isSteep ? ice_ : snow_;
    } else if (height < 0.45F) {
        paint = height < 0.1F ? sea_ : shallows_;
    } else if (isSteep) {
        paint = cliffs;
    } else if (std::abs(up.y) + 0.012F * height > snowLine_) {
        paint = snow_;
    }
    return Colour::fromUnit(paint.unit() * modelled.unit());
}

void MeshCollector::addModule(const Patch& patch, std::size_t module, Part part) {
    const auto [first, end] = patch.rangeOf(module, part);
    if (first == end) {
        return;
    }
    const PatchMesh& from = patch.part(part);
    // A module's points lie together.
    const std::span<const std::uint32_t> indices(&from.indices[first], end - first);
    const auto [low, high] = std::ranges::minmax(indices);
    Mesh& mesh = meshNamed(patch.modules[module].set);
    for (const std::uint32_t index : indices) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()) + index - low);
    }
    for (const PatchVertex& vertex : std::span(from.vertices).subspan(low, high + 1 - low)) {
        mesh.vertices.push_back(
            {vertex.position, glm::normalize(glm::vec3(vertex.normal) + 1e-3F), {}, colourOf(patch, part, vertex)});
    }
}

void MeshCollector::addSea(const Patch& patch) {
    const PatchMesh& floor = patch.part(Part::Sea);
    Mesh surface{{}, floor.indices};
    for (const PatchVertex& vertex : floor.vertices) {
        const glm::vec3 up = glm::normalize(vertex.position);
        surface.vertices.push_back(
            {up, up, {}, mixed(sea_, shallows_, glm::smoothstep(90.0F, 265.0F, static_cast<float>(vertex.cover.z)))});
    }
    if (!surface.indices.empty()) {
        meshNamed("sea").append(surface);
    }
}

void MeshCollector::addDecals(const Patch& patch, int channel) {
    const std::vector<PatchVertex>& corners = patch.part(Part::Decals).vertices;
    const auto depthOf = [&](const PatchVertex& vertex) {
        return static_cast<float>(vertex.cover[channel]) / 255 - decalEdge;
    };
    const float clearance = source_.relief.spacing() * (channel == 0 ? 0.012F : 0.006F);
    for (std::size_t at = 0; at < corners.size(); at += 3) {
        // The part of the triangle that lies within the edge.
        std::vector<glm::vec3> outline;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const PatchVertex& from = corners[at + corner];
            const PatchVertex& to = corners[at + (corner + 1) % 3];
            const auto lifted = [&](float share) {
                return glm::mix(from.position, to.position, share) + glm::vec3(from.normal) * (clearance / 127);
            };
            if (depthOf(from) > 0) {
                outline.push_back(lifted(0));
            }
            if ((depthOf(from) > 0) != (depthOf(to) > 0)) {
                outline.push_back(lifted(depthOf(from) / (depthOf(from) - depthOf(to))));
            }
        }
        const Colour water =
            corners[at].cover.z > 115 ? lavaColour : mixed(shallows_, sea_, 2 * std::max(0.0F, depthOf(corners[at])));
        for (std::size_t corner = 2; corner < outline.size(); ++corner) {
            if (glm::length(glm::cross(outline[corner - 1] - outline[0], outline[corner] - outline[0])) > 1e-12F) {
                meshNamed(channel == 0 ? "water" : "road")
                    .addTriangle(outline[0], outline[corner - 1], outline[corner], channel == 0 ? water : sand_);
            }
        }
    }
}

void MeshCollector::add(const Patch& patch) {
    for (std::size_t module = 0; module < patch.modules.size(); ++module) {
        for (const Part part : {Part::Sea, Part::Land, Part::Ice, Part::Props}) {
            addModule(patch, module, part);
        }
    }
    addDecals(patch, 0);
    addDecals(patch, 1);
    for (const Emitter& emitter : patch.emitters) {
        if (emitter.shape != nullptr) {
            meshNamed("machinery").append(emitter.shape->mesh(), emitter.placing);
        }
    }
    if (hasSea_) {
        addSea(patch);
    }
}

Result<std::vector<NamedMesh>> planetMeshes(const Level& level, Assets& assets, bool hasSea) {
    constexpr std::size_t mostTriangles = 20'000'000;
    Assembly assembly(level, assets);
    const PatchSource source = assembly.source();
    if (!source.kit.errors().empty()) {
        return fail(source.kit.errors().front());
    }
    const auto tiles = assembly.tiling(Assembly::Detail::Pieces).tiles();
    Sites sites(source.planet, source.kit.catalogue());
    std::size_t triangles = 0;
    for (const Tile& tile : tiles) {
        std::vector<Module> modules;
        for (const GeodesicSphere::Triangle& triangle : tile.triangles(source.planet.sphere())) {
            selectModules(sites, source.props, triangle, modules);
        }
        for (const Module& module : modules) {
            const Shape* shape = source.kit.shapeOf(module);
            triangles += shape != nullptr ? shape->indices.size() / 3 : 0;
        }
        if (triangles > mostTriangles) {
            return fail(Message::tr("its mesh would have more than %1 triangles").arg(mostTriangles));
        }
    }
    MeshCollector collector(source, level.settings, hasSea);
    for (const Tile& tile : tiles) {
        collector.add(assemblePatch(source, tile.triangles(source.planet.sphere())));
    }
    return std::move(collector.meshes);
}

} // namespace diorama::planet
