#include "engine/kinds/tank/editor/TankPalette.h"

#include "engine/core/Text.h"
#include "engine/edit/AssetLabel.h"
#include "engine/kinds/tank/editor/text/MapSyntax.h"
#include "engine/kinds/tank/editor/tools/BlockPainter.h"
#include "engine/kinds/tank/game/Battle.h"
#include "engine/kinds/tank/view/GpuAssets.h"
#include "engine/kinds/tank/view/Scene.h"
#include "engine/make/MeshPicture.h"

namespace diorama::tank {
namespace {

std::function<Image()> pictureOf(std::string_view mesh, std::string_view material, Assets& assets) {
    return [mesh = std::string(mesh), material = std::string(material), &assets] {
        const Material loaded = loadMaterial(material, assets).value_or(Material());
        const auto texture =
            loaded.textures.empty() ? nullptr : assets.image(loaded.textures.front()).value_or(nullptr);
        Mesh turned; // Its front is toward -Z.
        turned.append(*meshOrBlock(mesh, assets), posed({}, glm::vec3(1), 180));
        return meshPicture(turned, texture.get(), 64);
    };
}

PalettePage blocksPage(Assets& assets) {
    PalettePage page{"blocks", Message::tr("Blocks"), {}};
    for (const StockBlock& block : stockBlocks()) {
        page.swatches.push_back(
            {block.label, pictureOf(block.mesh, block.material, assets), std::string(blockLayer), 0, block.material});
    }
    return page;
}

PalettePage pointsPage(Assets& assets) {
    const std::array<std::string_view, 6> meshes{archetypeOf(UnitType::Player).mesh,
                                                 archetypeOf(UnitType::Grunt).mesh,
                                                 Bonus::meshOf(Bonus::Type::Star),
                                                 archetypeOf(UnitType::Base).mesh,
                                                 models::goal,
                                                 models::ring};
    PalettePage page{"points", Message::tr("Points"), {}};
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        const auto role = static_cast<Role>(index);
        page.swatches.push_back(
            {.label = choiceOf(role).label,
             .picture = pictureOf(meshes[index], paintMaterial, assets),
             .entityType = std::string(pointClass),
             .entityProperties = {{"role", choiceOf(role).key}, {"ry", role == Role::EnemySpawn ? 180 : 0}}});
    }
    return page;
}

std::string materialFor(const std::string& mesh, Assets& assets) {
    std::string own = mesh.substr(0, mesh.rfind('.')) + ".mtl";
    if (assets.exists("materials/" + own)) {
        return own;
    }
    const auto& blocks = stockBlocks();
    const auto block = std::find_if(blocks.begin(), blocks.end(), [&](auto& one) { return one.mesh == mesh; });
    return block != blocks.end() ? block->material : std::string(paintMaterial);
}

PalettePage meshesPage(Assets& assets) {
    PalettePage page{"meshes", Message::tr("Meshes"), {}};
    for (const std::string& mesh : filesFor(objectField("mesh"), assets)) {
        if (!mesh.starts_with("game/")) {
            const std::string material = materialFor(mesh, assets);
            page.swatches.push_back({.label = assetLabel("mesh/" + mesh),
                                     .picture = pictureOf(mesh, material, assets),
                                     .entityType = std::string(staticObjectClass),
                                     .entityProperties = {{"mesh", mesh}, {"material", material}}});
        }
    }
    return page;
}

} // namespace

std::vector<PalettePage> tankPalette(Assets& assets) {
    return {blocksPage(assets), pointsPage(assets), meshesPage(assets)};
}

} // namespace diorama::tank
