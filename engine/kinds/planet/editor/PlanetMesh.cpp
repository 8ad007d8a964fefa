#include "engine/kinds/planet/editor/PlanetMesh.h"

#include "engine/kinds/planet/PlanetSchema.h"
#include "engine/kinds/planet/assembly/Assembly.h"

namespace diorama::planet {
namespace {

constexpr std::size_t mostTriangles = 20'000'000;

glm::vec4 settingColour(const Level& level, std::string_view key) {
    return Colour::parse(withDefaults(planetSchema().settings, level.settings)[key].text())->unit();
}

} // namespace

VertexColours::VertexColours(const Level& level)
    : sea_(settingColour(level, "sea_colour")), shallows_(settingColour(level, "shallows_colour")),
      sand_(settingColour(level, "sand_colour")), grass_(settingColour(level, "grass_colour")),
      rock_(settingColour(level, "rock_colour")) {}

Colour VertexColours::of(Family family, Colour modelled, float height, float flatness) const {
    const bool steep = flatness < 0.62F;
    glm::vec4 paint(1);
    if (family == Family::Glacier) {
        paint = Colour::rgb(steep ? 0x9FD2F2 : 0xEEF6FC).unit();
    } else if (family == Family::Land && height < 0.45F) {
        paint = height < 0.1F ? sea_ : shallows_;
    } else if (family == Family::Land) {
        paint = steep ? rock_ : height < 0.75F ? sand_ : grass_;
    }
    modelled.a = 255;
    return modelled == windowColour ? Colour::rgb(0x43506A) : Colour::fromUnit(paint * modelled.unit());
}

void appendModule(const PatchSource& source, const Module& module, const VertexColours& colours, Mesh& mesh) {
    Patch patch;
    patch.cells.assign(module.cells.begin(), module.cells.end());
    addModule(source, module, patch);
    for (const PatchMesh& part : patch.parts) {
        for (const std::uint32_t index : part.indices) {
            mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()) + index);
        }
        for (const PatchVertex& vertex : part.vertices) {
            const float radius = glm::length(vertex.position);
            const glm::vec3 normal = glm::vec3(vertex.normal) / 127.0F;
            const float height = (radius - source.relief.radius(0)) / source.relief.step();
            mesh.vertices.push_back(
                {vertex.position,
                 normal,
                 {},
                 colours.of(module.piece.family, vertex.colour, height, glm::dot(normal, vertex.position) / radius)});
        }
    }
}

Result<std::vector<NamedMesh>> planetMeshes(const Level& level, Assets& assets) {
    const Assembly assembly(level, assets);
    const PatchSource source = assembly.source();
    if (!source.kit.errors().empty()) {
        return fail(source.kit.errors().front());
    }
    std::vector<Module> modules;
    for (Cell owner = 0; owner < source.planet.sphere().northPole(); ++owner) {
        for (const GeodesicSphere::Triangle& triangle : source.planet.sphere().triangles(owner)) {
            selectModules(source.planet, triangle, modules);
        }
    }
    std::size_t triangles = 0;
    for (const Module& module : modules) {
        const auto shapes = source.kit.shapes(module.piece);
        triangles += shapes[module.variant % shapes.size()].indices.size() / 3;
    }
    if (triangles > mostTriangles) {
        return fail(Message::tr("its mesh would have more than %1 triangles").arg(mostTriangles));
    }
    std::vector<NamedMesh> meshes;
    meshes.reserve(familyCount);
    for (int family = 0; family < familyCount; ++family) {
        meshes.push_back({std::string(nameOf(static_cast<Family>(family))), {}});
    }
    const VertexColours colours(level);
    for (const Module& module : modules) {
        appendModule(source, module, colours, meshes[static_cast<std::size_t>(module.piece.family)].mesh);
    }
    std::erase_if(meshes, [](const NamedMesh& layer) { return layer.mesh.indices.empty(); });
    return meshes;
}

} // namespace diorama::planet
