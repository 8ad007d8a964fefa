#include "engine/kinds/tank/editor/TypePictures.h"

#include "engine/kinds/tank/types/Definitions.h"
#include "engine/kinds/tank/view/Figures.h"
#include "engine/make/MeshPicture.h"

namespace diorama::tank {
namespace {

Image textureOf(const Look& look, Assets& assets) {
    const Material material =
        look.material == plainMaterial ? Material() : loadMaterial(look.material, assets).value_or(Material());
    const auto loaded = material.textures.empty() ? nullptr : assets.image(material.textures.front()).value_or(nullptr);
    Image texture = loaded ? *loaded : Image(1, 1, white);
    for (Colour& texel : texture.pixels) {
        texel = Colour::fromUnit(texel.unit() * look.tint.unit() * glm::vec4(glm::vec3(material.colour), 1));
    }
    return texture;
}

/// With its front toward +Z, where a picture is taken from.
Mesh meshOf(const Look& look, Assets& assets, float width) {
    const std::shared_ptr<const Mesh> mesh = meshOrBlock(look.mesh, assets);
    Mesh turned;
    turned.append(*mesh, posed({}, glm::vec3(1), 180) * fitting(look, mesh->bounds(), width));
    return turned;
}

void addPlate(Mesh& mesh, std::initializer_list<glm::vec2> corners, float height, std::uint32_t colour) {
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (const glm::vec2 corner : corners) {
        mesh.vertices.push_back({{corner.x, height, corner.y}, {0, 1, 0}, {}, Colour::rgb(colour)});
    }
    for (std::uint32_t index = 2; index < corners.size(); ++index) {
        mesh.indices.insert(mesh.indices.end(), {first, first + index - 1, first + index});
    }
}

} // namespace

Image pictureOf(const Look& look, Assets& assets, int size, float turn) {
    Mesh mesh;
    mesh.append(meshOf(look, assets, 2), posed({}, glm::vec3(1), turn));
    const Image texture = textureOf(look, assets);
    return meshPicture(mesh, &texture, size);
}

Image previewOf(const Properties& definition, Assets& assets, int size, float turn) {
    Definitions types;
    const std::string key = "(preview)";
    Properties own = definition;
    // No other block may have its material, and a picture does not care.
    own.set("role", own["role"] == Value("block") ? "bonus" : own["role"].text());
    if (definition["role"] == Value("block")) {
        own.set("mesh", definition["mesh"].textOr("crate.mdl"));
        own.set("fit", false);
    }
    if (!types.define(key, own, &assets)) {
        return {};
    }
    const TankType* tank = types.tank(key);
    const Look& look = types.tankOrBonus(key)->look;
    const float half = tank != nullptr ? static_cast<float>(tank->size) : 1;
    Mesh model = meshOf(look, assets, 1.8F * half);
    const Bounds bounds = model.bounds();
    const float ground = std::min(bounds.low.y, 0.0F) - 0.02F;

    Mesh floor;
    addPlate(floor, {{-half, -half}, {-half, half}, {half, half}, {half, -half}}, ground, 0x6C8458);
    if (tank != nullptr) {
        addPlate(floor, {{-0.4F * half, 1.1F * half}, {0, 1.55F * half}, {0.4F * half, 1.1F * half}}, ground, 0xFFD23C);
    }
    const glm::mat4 spin = posed({}, glm::vec3(1), turn);
    std::array<Mesh, 2> turned;
    turned[0].append(floor, spin);
    turned[1].append(model, spin);
    // One frame for all turns, so that the picture does not pump.
    const float radius = std::max(1.55F * half, glm::length(glm::max(-bounds.low, bounds.high)));
    const Image texture = textureOf(look, assets);
    const std::array<PicturedMesh, 2> parts{{{turned[0], nullptr}, {turned[1], &texture}}};
    return meshPicture(parts, {0, bounds.centre().y / 2, 0}, radius, size);
}

} // namespace diorama::tank
